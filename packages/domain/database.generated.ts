// Written by `npm run schema` from supabase/migrations. Do not edit it.

/** Says nothing of the keys inside, so that an answer has to be parsed. */
export type Json = string | number | boolean | object | null;

export interface Database {
  public: {
    Tables: {
      audit_log: {
        Row: {
          id: string;
          created_at: string;
          actor: string | null;
          action: string;
          subject: string | null;
          details: Json;
        };
        Insert: {
          id?: string;
          created_at?: string;
          actor?: string | null;
          action: string;
          subject?: string | null;
          details?: Json;
        };
        Update: Partial<Database['public']['Tables']['audit_log']['Insert']>;
        Relationships: [];
      };
      blog_articles: {
        Row: {
          id: string;
          slug: string;
          language: 'es' | 'en';
          title: string;
          subtitle: string | null;
          excerpt: string;
          content: string;
          author: string;
          author_title: string | null;
          image_url: string | null;
          hashtags: string[];
          is_published: boolean;
          published_at: string;
          revision: number;
          was_published: boolean;
        };
        Insert: {
          id?: string;
          slug: string;
          language?: 'es' | 'en';
          title: string;
          subtitle?: string | null;
          excerpt?: string;
          content: string;
          author: string;
          author_title?: string | null;
          image_url?: string | null;
          hashtags?: string[];
          is_published?: boolean;
          published_at?: string;
          revision?: number;
          was_published?: boolean;
        };
        Update: Partial<Database['public']['Tables']['blog_articles']['Insert']>;
        Relationships: [];
      };
      discarded_files: {
        Row: {
          bucket: string;
          path: string;
        };
        Insert: {
          bucket: string;
          path: string;
        };
        Update: Partial<Database['public']['Tables']['discarded_files']['Insert']>;
        Relationships: [];
      };
      donations: {
        Row: {
          id: string;
          created_at: string;
          idempotency_key: string;
          request_digest: string | null;
          confirmation_id: string;
          receipt_token: string;
          gift_token: string;
          kind: 'tree' | 'photo' | 'single' | 'monthly';
          method: 'stripe' | 'paypal' | 'gift' | 'offline';
          amount: number;
          tree_price: number;
          tree_names: string[];
          project_slug: string | null;
          dedication: string | null;
          email: string | null;
          first_name: string;
          last_name: string;
          phone: string | null;
          phone_international: string | null;
          language: 'es' | 'en';
          notice_version: string | null;
          public_name: string | null;
          donor_type: 'person' | 'company' | null;
          checkout_status: 'open' | 'waiting' | 'complete' | 'failed' | 'expired';
          checkout_id: string | null;
          checkout_url: string | null;
          checkout_attempt: number;
          replaced_at: string | null;
          voucher: Json | null;
          subscription_id: string | null;
          subscription_status: 'active' | 'past_due' | 'cancelled' | null;
          failed_renewal_id: string | null;
          revision: number;
          next_check_at: string | null;
          tree_count: number;
          is_imported: boolean;
          reference: string | null;
          hidden_public_name: string | null;
          unmatched_amount: number;
          unmatched_amount_seen: number;
          first_attempt_id: string | null;
          withdrawn_at: string | null;
          is_cancelled: boolean;
          forest_id: string | null;
          utm_source: string | null;
          utm_medium: string | null;
          utm_campaign: string | null;
          referring_site: string | null;
          wants_updates: boolean;
          is_present: boolean;
          income_kind: 'event' | 'grant' | 'other' | null;
          income_concept: string | null;
          subscription_stopped_at: string | null;
        };
        Insert: {
          id?: string;
          created_at?: string;
          idempotency_key?: string;
          request_digest?: string | null;
          confirmation_id?: string;
          receipt_token?: string;
          gift_token?: string;
          kind: 'tree' | 'photo' | 'single' | 'monthly';
          method: 'stripe' | 'paypal' | 'gift' | 'offline';
          amount: number;
          tree_price: number;
          tree_names?: string[];
          project_slug?: string | null;
          dedication?: string | null;
          email?: string | null;
          first_name?: string;
          last_name?: string;
          phone?: string | null;
          language?: 'es' | 'en';
          notice_version?: string | null;
          public_name?: string | null;
          donor_type?: 'person' | 'company' | null;
          checkout_status?: 'open' | 'waiting' | 'complete' | 'failed' | 'expired';
          checkout_id?: string | null;
          checkout_url?: string | null;
          checkout_attempt?: number;
          replaced_at?: string | null;
          voucher?: Json | null;
          subscription_id?: string | null;
          subscription_status?: 'active' | 'past_due' | 'cancelled' | null;
          failed_renewal_id?: string | null;
          revision?: number;
          next_check_at?: string | null;
          tree_count?: number;
          is_imported?: boolean;
          reference?: string | null;
          hidden_public_name?: string | null;
          unmatched_amount?: number;
          unmatched_amount_seen?: number;
          first_attempt_id?: string | null;
          withdrawn_at?: string | null;
          is_cancelled?: boolean;
          forest_id?: string | null;
          utm_source?: string | null;
          utm_medium?: string | null;
          utm_campaign?: string | null;
          referring_site?: string | null;
          wants_updates?: boolean;
          is_present?: boolean;
          income_kind?: 'event' | 'grant' | 'other' | null;
          income_concept?: string | null;
          subscription_stopped_at?: string | null;
        };
        Update: Partial<Database['public']['Tables']['donations']['Insert']>;
        Relationships: [];
      };
      donor_totals: {
        Row: {
          email: string;
          public_name: string;
          donor_type: string;
          trees: number;
        };
        Insert: {
          email: string;
          public_name: string;
          donor_type: string;
          trees: number;
        };
        Update: Partial<Database['public']['Tables']['donor_totals']['Insert']>;
        Relationships: [];
      };
      forests: {
        Row: {
          id: string;
          created_at: string;
          slug: string;
          kind: 'campaign' | 'company' | 'personal';
          language: 'es' | 'en';
          title: string;
          story: string;
          title_en: string | null;
          story_en: string | null;
          picture: string | null;
          picture_path: string | null;
          logo_path: string | null;
          goal: number;
          ends_on: string | null;
          project_slug: string | null;
          tree_price: number | null;
          owner_email: string | null;
          notice_version: string | null;
          opened_at: string | null;
          closed_at: string | null;
          is_listed: boolean;
          is_hidden: boolean;
          is_featured: boolean;
          is_reviewed: boolean;
        };
        Insert: {
          id?: string;
          created_at?: string;
          slug: string;
          kind: 'campaign' | 'company' | 'personal';
          language?: 'es' | 'en';
          title: string;
          story?: string;
          title_en?: string | null;
          story_en?: string | null;
          picture?: string | null;
          picture_path?: string | null;
          logo_path?: string | null;
          goal: number;
          ends_on?: string | null;
          project_slug?: string | null;
          tree_price?: number | null;
          owner_email?: string | null;
          notice_version?: string | null;
          opened_at?: string | null;
          closed_at?: string | null;
          is_listed?: boolean;
          is_hidden?: boolean;
          is_featured?: boolean;
          is_reviewed?: boolean;
        };
        Update: Partial<Database['public']['Tables']['forests']['Insert']>;
        Relationships: [];
      };
      gift_code_batches: {
        Row: {
          id: string;
          created_at: string;
          label: string;
          donation_id: string | null;
          forest_id: string | null;
          project_slug: string | null;
        };
        Insert: {
          id: string;
          created_at?: string;
          label: string;
          donation_id?: string | null;
          forest_id?: string | null;
          project_slug?: string | null;
        };
        Update: Partial<Database['public']['Tables']['gift_code_batches']['Insert']>;
        Relationships: [];
      };
      gift_codes: {
        Row: {
          code: string;
          created_at: string;
          amount: number;
          balance: number;
          expires_at: string | null;
          batch_id: string | null;
          is_cancelled: boolean;
          tree_price: number;
          photo_price: number;
          refunded: number;
          taken_back: number;
          switched_at: string[];
        };
        Insert: {
          code?: string;
          created_at?: string;
          amount: number;
          balance: number;
          expires_at?: string | null;
          batch_id?: string | null;
          is_cancelled?: boolean;
          tree_price?: number;
          photo_price?: number;
          refunded?: number;
          taken_back?: number;
          switched_at?: string[];
        };
        Update: Partial<Database['public']['Tables']['gift_codes']['Insert']>;
        Relationships: [];
      };
      gifts_links: {
        Row: {
          token_hash: string;
          email: string;
          expires_at: string;
        };
        Insert: {
          token_hash: string;
          email: string;
          expires_at: string;
        };
        Update: Partial<Database['public']['Tables']['gifts_links']['Insert']>;
        Relationships: [];
      };
      messages: {
        Row: {
          id: string;
          name: string;
          email: string;
          phone: string;
          phone_international: string | null;
          message: string;
          status: 'nuevo' | 'leido' | 'respondido' | 'archivado';
          language: 'es' | 'en';
          notice_version: string | null;
          created_at: string;
          is_company: boolean;
          wants_updates: boolean;
        };
        Insert: {
          id?: string;
          name: string;
          email: string;
          phone: string;
          message: string;
          status?: 'nuevo' | 'leido' | 'respondido' | 'archivado';
          language?: 'es' | 'en';
          notice_version?: string | null;
          created_at?: string;
          is_company?: boolean;
          wants_updates?: boolean;
        };
        Update: Partial<Database['public']['Tables']['messages']['Insert']>;
        Relationships: [];
      };
      movements: {
        Row: {
          id: string;
          payment_id: string;
          kind: 'payment' | 'refund' | 'lost_dispute' | 'repayment' | 'refund_failed' | 'dispute_fee';
          happened_at: string;
          day: string;
          is_day_known: boolean;
          currency: string;
          gross: number;
          fee: number | null;
          net: number | null;
          provider_id: string | null;
          balance_transaction_id: string | null;
          recorded_at: string | null;
          voided_at: string | null;
          reclassified_at: string | null;
        };
        Insert: {
          id?: string;
          payment_id: string;
          kind: 'payment' | 'refund' | 'lost_dispute' | 'repayment' | 'refund_failed' | 'dispute_fee';
          happened_at: string;
          is_day_known?: boolean;
          currency: string;
          gross: number;
          fee?: number | null;
          provider_id?: string | null;
          balance_transaction_id?: string | null;
          recorded_at?: string | null;
          voided_at?: string | null;
          reclassified_at?: string | null;
        };
        Update: Partial<Database['public']['Tables']['movements']['Insert']>;
        Relationships: [];
      };
      outbox: {
        Row: {
          id: string;
          kind: string;
          recipient: string | null;
          language: 'es' | 'en';
          payload: Json;
          dedupe_key: string | null;
          status: 'pending' | 'sent' | 'failed';
          attempts: number;
          next_attempt_at: string;
          last_error: string | null;
          provider_id: string | null;
          created_at: string;
          sent_at: string | null;
          waits_for_quota: boolean;
          priority: number;
          pruned_at: string | null;
        };
        Insert: {
          id?: string;
          kind: string;
          recipient?: string | null;
          language: 'es' | 'en';
          payload: Json;
          dedupe_key?: string | null;
          status?: 'pending' | 'sent' | 'failed';
          attempts?: number;
          next_attempt_at?: string;
          last_error?: string | null;
          provider_id?: string | null;
          created_at?: string;
          sent_at?: string | null;
          waits_for_quota?: boolean;
          pruned_at?: string | null;
        };
        Update: Partial<Database['public']['Tables']['outbox']['Insert']>;
        Relationships: [];
      };
      outside_invoice_payments: {
        Row: {
          payment_id: string;
          invoice_id: string;
          amount: number;
        };
        Insert: {
          payment_id: string;
          invoice_id: string;
          amount: number;
        };
        Update: Partial<Database['public']['Tables']['outside_invoice_payments']['Insert']>;
        Relationships: [];
      };
      outside_invoices: {
        Row: {
          id: string;
          kind: 'global' | 'elsewhere';
          cfdi_id: string | null;
          first_day: string;
          last_day: string;
          recorded_at: string;
        };
        Insert: {
          id: string;
          kind: 'global' | 'elsewhere';
          cfdi_id?: string | null;
          first_day: string;
          last_day: string;
          recorded_at?: string;
        };
        Update: Partial<Database['public']['Tables']['outside_invoices']['Insert']>;
        Relationships: [];
      };
      payments: {
        Row: {
          id: string;
          donation_id: string;
          number: number;
          provider: 'stripe' | 'paypal' | 'gift' | 'offline';
          provider_payment_id: string;
          channel: 'card' | 'oxxo' | 'spei' | 'paypal' | 'gift' | 'offline';
          gift_code: string | null;
          paid_at: string;
          currency: string;
          gross: number;
          net: number;
          disputed: boolean;
          refund_ids: string[] | null;
          accepted: boolean;
          trees_bought: number;
          tree_count: number;
          receipt_queued_at: string | null;
          attention:
            | 'wrong_amount'
            | 'extra_payment'
            | 'late'
            | 'disputed'
            | 'refund_failed'
            | 'planted_trees_voided'
            | null;
          is_paid: boolean;
          repaid_by_hand: number;
          repaid_on: string | null;
        };
        Insert: {
          id?: string;
          donation_id: string;
          number?: number;
          provider: 'stripe' | 'paypal' | 'gift' | 'offline';
          provider_payment_id: string;
          channel: 'card' | 'oxxo' | 'spei' | 'paypal' | 'gift' | 'offline';
          gift_code?: string | null;
          paid_at?: string;
          currency?: string;
          gross: number;
          net: number;
          disputed?: boolean;
          refund_ids?: string[] | null;
          accepted?: boolean;
          trees_bought: number;
          tree_count?: number;
          receipt_queued_at?: string | null;
          attention?:
            | 'wrong_amount'
            | 'extra_payment'
            | 'late'
            | 'disputed'
            | 'refund_failed'
            | 'planted_trees_voided'
            | null;
          repaid_by_hand?: number;
          repaid_on?: string | null;
        };
        Update: Partial<Database['public']['Tables']['payments']['Insert']>;
        Relationships: [];
      };
      payout_lines: {
        Row: {
          payout_id: string;
          id: string;
          category: string;
          source_id: string | null;
          description: string | null;
          happened_at: string;
          gross: number;
          fee: number;
        };
        Insert: {
          payout_id: string;
          id: string;
          category: string;
          source_id?: string | null;
          description?: string | null;
          happened_at: string;
          gross: number;
          fee: number;
        };
        Update: Partial<Database['public']['Tables']['payout_lines']['Insert']>;
        Relationships: [];
      };
      payouts: {
        Row: {
          id: string;
          amount: number;
          currency: string;
          status: 'pending' | 'in_transit' | 'paid' | 'failed' | 'canceled';
          created_at: string;
          arrives_on: string;
          bank_reference: string | null;
          descriptor: string | null;
          failure: string | null;
          lines: 'never' | 'awaited' | 'listed' | 'stored';
          lines_due_at: string | null;
          lines_after: string | null;
        };
        Insert: {
          id: string;
          amount: number;
          currency: string;
          status: 'pending' | 'in_transit' | 'paid' | 'failed' | 'canceled';
          created_at: string;
          arrives_on: string;
          bank_reference?: string | null;
          descriptor?: string | null;
          failure?: string | null;
          lines: 'never' | 'awaited' | 'listed' | 'stored';
          lines_due_at?: string | null;
          lines_after?: string | null;
        };
        Update: Partial<Database['public']['Tables']['payouts']['Insert']>;
        Relationships: [];
      };
      planting_counts: {
        Row: {
          id: string;
          created_at: string;
          planting_id: string;
          counted_on: string;
          looked_at: number;
          alive: number;
          photo_paths: string[];
          recorded_by: string | null;
          withdrawn_at: string | null;
        };
        Insert: {
          id?: string;
          created_at?: string;
          planting_id: string;
          counted_on: string;
          looked_at: number;
          alive: number;
          photo_paths?: string[];
          recorded_by?: string | null;
          withdrawn_at?: string | null;
        };
        Update: Partial<Database['public']['Tables']['planting_counts']['Insert']>;
        Relationships: [];
      };
      plantings: {
        Row: {
          id: string;
          number: number;
          created_at: string;
          project_slug: string;
          was_reserved: boolean;
          notified_at: string | null;
          latitude: number | null;
          longitude: number | null;
          extra_count: number;
          extra_planted_on: string | null;
          extra_species: string | null;
          extra_place: string | null;
          is_imported: boolean;
          origin_id: string | null;
          replaces_id: string | null;
          is_centre_derived: boolean;
          imported_month: string | null;
          credited_forest_id: string | null;
        };
        Insert: {
          id?: string;
          created_at?: string;
          project_slug: string;
          was_reserved?: boolean;
          notified_at?: string | null;
          latitude?: number | null;
          longitude?: number | null;
          extra_count?: number;
          extra_planted_on?: string | null;
          extra_species?: string | null;
          extra_place?: string | null;
          is_imported?: boolean;
          origin_id?: string | null;
          replaces_id?: string | null;
          is_centre_derived?: boolean;
          imported_month?: string | null;
          credited_forest_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['plantings']['Insert']>;
        Relationships: [];
      };
      presents: {
        Row: {
          donation_id: string;
          recipient_name: string;
          recipient_email: string | null;
          message: string | null;
          send_at: string;
          photo_price: number;
        };
        Insert: {
          donation_id: string;
          recipient_name: string;
          recipient_email?: string | null;
          message?: string | null;
          send_at: string;
          photo_price: number;
        };
        Update: Partial<Database['public']['Tables']['presents']['Insert']>;
        Relationships: [];
      };
      provider_events: {
        Row: {
          provider: string;
          event_id: string;
          type: string;
          donation_id: string;
          received_at: string;
        };
        Insert: {
          provider: string;
          event_id: string;
          type: string;
          donation_id: string;
          received_at?: string;
        };
        Update: Partial<Database['public']['Tables']['provider_events']['Insert']>;
        Relationships: [];
      };
      registrations: {
        Row: {
          id: string;
          full_name: string;
          email: string;
          phone: string;
          phone_international: string | null;
          team_name: string | null;
          language: 'es' | 'en';
          notice_version: string | null;
          fingerprint: string;
          created_at: string;
          edition_on: string | null;
          edition: number | null;
        };
        Insert: {
          id?: string;
          full_name: string;
          email: string;
          phone: string;
          team_name?: string | null;
          language?: 'es' | 'en';
          notice_version?: string | null;
          fingerprint: string;
          created_at?: string;
          edition_on?: string | null;
          edition?: number | null;
        };
        Update: Partial<Database['public']['Tables']['registrations']['Insert']>;
        Relationships: [];
      };
      reports: {
        Row: {
          id: string;
          title: string;
          title_en: string | null;
          file_path: string;
          file_name: string;
          published_at: string;
          is_hidden: boolean;
        };
        Insert: {
          id?: string;
          title: string;
          title_en?: string | null;
          file_path: string;
          file_name: string;
          published_at?: string;
          is_hidden?: boolean;
        };
        Update: Partial<Database['public']['Tables']['reports']['Insert']>;
        Relationships: [];
      };
      staff: {
        Row: {
          user_id: string;
          email: string;
          added_at: string;
          role: 'admin' | 'office' | 'field';
        };
        Insert: {
          user_id: string;
          email: string;
          added_at?: string;
          role?: 'admin' | 'office' | 'field';
        };
        Update: Partial<Database['public']['Tables']['staff']['Insert']>;
        Relationships: [];
      };
      standing_tax_details: {
        Row: {
          donation_id: string;
          given_at: string;
          rfc: string;
          legal_name: string;
          postal_code: string;
          regime: string;
          cfdi_use: string;
          language: 'es' | 'en';
          notice_version: string | null;
        };
        Insert: {
          donation_id: string;
          given_at?: string;
          rfc: string;
          legal_name: string;
          postal_code: string;
          regime: string;
          cfdi_use: string;
          language: 'es' | 'en';
          notice_version?: string | null;
        };
        Update: Partial<Database['public']['Tables']['standing_tax_details']['Insert']>;
        Relationships: [];
      };
      tax_receipts: {
        Row: {
          payment_id: string;
          requested_at: string;
          rfc: string;
          legal_name: string;
          postal_code: string;
          regime: string;
          cfdi_use: string;
          language: 'es' | 'en';
          notice_version: string | null;
          issued_at: string | null;
          pdf_path: string | null;
          xml_path: string | null;
          files_digest: string | null;
          invoiced_amount: number | null;
          cfdi_id: string | null;
        };
        Insert: {
          payment_id: string;
          requested_at?: string;
          rfc: string;
          legal_name: string;
          postal_code: string;
          regime: string;
          cfdi_use: string;
          language: 'es' | 'en';
          notice_version?: string | null;
          issued_at?: string | null;
          pdf_path?: string | null;
          xml_path?: string | null;
          files_digest?: string | null;
          invoiced_amount?: number | null;
          cfdi_id?: string | null;
        };
        Update: Partial<Database['public']['Tables']['tax_receipts']['Insert']>;
        Relationships: [];
      };
      tree_lives: {
        Row: {
          tree_id: string;
          life: number;
          planting_id: string | null;
          project_slug: string | null;
          planted_on: string;
          species: string | null;
          place: string | null;
          photo_path: string | null;
          latitude: number | null;
          longitude: number | null;
          accuracy: number | null;
          height_cm: number | null;
          found_dead_on: string;
          ended_at: string;
          told_at: string | null;
        };
        Insert: {
          tree_id: string;
          life: number;
          planting_id?: string | null;
          project_slug?: string | null;
          planted_on: string;
          species?: string | null;
          place?: string | null;
          photo_path?: string | null;
          latitude?: number | null;
          longitude?: number | null;
          accuracy?: number | null;
          height_cm?: number | null;
          found_dead_on: string;
          ended_at?: string;
          told_at?: string | null;
        };
        Update: Partial<Database['public']['Tables']['tree_lives']['Insert']>;
        Relationships: [];
      };
      trees: {
        Row: {
          id: string;
          payment_id: string;
          position: number;
          donated_at: string;
          name: string | null;
          with_photo: boolean;
          project_slug: string | null;
          planted_on: string | null;
          species: string | null;
          place: string | null;
          photo_path: string | null;
          old_id: string | null;
          voided_at: string | null;
          planting_id: string | null;
          hidden_name: string | null;
          latitude: number | null;
          longitude: number | null;
          accuracy: number | null;
          height_cm: number | null;
          life: number;
          condition: string | null;
          seen_on: string | null;
          last_death_on: string | null;
        };
        Insert: {
          id?: string;
          payment_id: string;
          position: number;
          donated_at?: string;
          name?: string | null;
          with_photo?: boolean;
          project_slug?: string | null;
          planted_on?: string | null;
          species?: string | null;
          place?: string | null;
          photo_path?: string | null;
          old_id?: string | null;
          voided_at?: string | null;
          planting_id?: string | null;
          hidden_name?: string | null;
          latitude?: number | null;
          longitude?: number | null;
          accuracy?: number | null;
          height_cm?: number | null;
          life?: number;
          condition?: string | null;
          seen_on?: string | null;
          last_death_on?: string | null;
        };
        Update: Partial<Database['public']['Tables']['trees']['Insert']>;
        Relationships: [];
      };
      visits: {
        Row: {
          id: string;
          created_at: string;
          tree_id: string;
          life: number;
          planting_id: string | null;
          visited_on: string;
          condition: 'alive' | 'dead' | 'not_found';
          height_cm: number | null;
          photo_path: string | null;
          latitude: number | null;
          longitude: number | null;
          accuracy: number | null;
          recorded_by: string | null;
          withdrawn_at: string | null;
          gave_position: boolean;
        };
        Insert: {
          id?: string;
          created_at?: string;
          tree_id: string;
          life: number;
          planting_id?: string | null;
          visited_on: string;
          condition: 'alive' | 'dead' | 'not_found';
          height_cm?: number | null;
          photo_path?: string | null;
          latitude?: number | null;
          longitude?: number | null;
          accuracy?: number | null;
          recorded_by?: string | null;
          withdrawn_at?: string | null;
          gave_position?: boolean;
        };
        Update: Partial<Database['public']['Tables']['visits']['Insert']>;
        Relationships: [];
      };
    };
    Views: Record<never, never>;
    Functions: {
      admit_staff: {
        Args: { account: string | null; role?: string | null };
        Returns: undefined;
      };
      apply_provider_state: {
        Args: {
          donation_id: string | null;
          seen_revision: number | null;
          state: Json | null;
          event?: Json | null;
        };
        Returns: boolean;
      };
      apply_rereading: {
        Args: { donation_id: string | null; seen_revision: number | null; payments: Json | null };
        Returns: undefined;
      };
      apply_retention: {
        Args: { unpaid_checkouts: string | null; sent_mail: string | null; messages: string | null };
        Returns: undefined;
      };
      attach_checkout: {
        Args: { donation_id: string | null; new_id: string | null; new_url: string | null };
        Returns: Json;
      };
      caller_address: {
        Args: { headers?: Json | null };
        Returns: string;
      };
      change_present: {
        Args: { token: string | null; mailbox: string | null; day?: string | null };
        Returns: Json;
      };
      check_invariants: {
        Args: Record<string, never>;
        Returns: Json;
      };
      claim_donations_to_check: {
        Args: { at_most: number | null };
        Returns: string[];
      };
      claim_payout_lines: {
        Args: { of_payout?: string | null };
        Returns: Json;
      };
      claim_payout_search: {
        Args: Record<string, never>;
        Returns: Json;
      };
      claim_rereadings: {
        Args: { at_most: number | null };
        Returns: string[];
      };
      claim_site_build: {
        Args: Record<string, never>;
        Returns: string;
      };
      close_personal_forest: {
        Args: { token: string | null; is_closed: boolean | null };
        Returns: Json;
      };
      confirm_personal_forest: {
        Args: { token: string | null };
        Returns: Json;
      };
      count_attempt: {
        Args: {
          bucket: string | null;
          per_hour: number | null;
          subject?: string | null;
          headers?: Json | null;
          counting?: boolean | null;
        };
        Returns: boolean;
      };
      deployment_health: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_add_picture: {
        Args: { path: string | null };
        Returns: Json;
      };
      desk_add_report: {
        Args: { report: Json | null; path: string | null };
        Returns: Json;
      };
      desk_articles: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_attach_tax_receipt: {
        Args: {
          of_payment: string | null;
          pdf: string | null;
          xml_file: string | null;
          digest: string | null;
          cfdi?: Json | null;
          seen?: string | null;
        };
        Returns: Json;
      };
      desk_audit_log: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_cancel_batch: {
        Args: { of_batch: string | null; cancelled: boolean | null };
        Returns: Json;
      };
      desk_cancel_gift: {
        Args: { donation_id: string | null };
        Returns: Json;
      };
      desk_cfdi_candidates: {
        Args: { rfcs: string[] | null; cfdi_ids: string[] | null };
        Returns: Json;
      };
      desk_classify_income: {
        Args: { donation_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_clear_attention: {
        Args: { payment_id: string | null; seen_reason?: string | null };
        Returns: undefined;
      };
      desk_clear_unmatched: {
        Args: { donation_id: string | null; seen_amount: number | null };
        Returns: undefined;
      };
      desk_close_forest: {
        Args: { forest_id: string | null; closed: boolean | null };
        Returns: Json;
      };
      desk_consents: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_correct_donor: {
        Args: { donation_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_correct_gift: {
        Args: { donation_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_correct_planting: {
        Args: { planting_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_correct_recipient: {
        Args: { recipient_id: string | null; details: Json | null };
        Returns: undefined;
      };
      desk_correct_registration: {
        Args: { registration_id: string | null; details: Json | null };
        Returns: undefined;
      };
      desk_correct_report: {
        Args: { report_id: string | null; details: Json | null };
        Returns: undefined;
      };
      desk_count_personal_data: {
        Args: { address: string | null };
        Returns: Json;
      };
      desk_counts: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_credit_planting: {
        Args: { planting_id: string | null; to_forest?: string | null; seen_forest?: string | null };
        Returns: undefined;
      };
      desk_credited_plantings: {
        Args: { forest: string | null };
        Returns: Json;
      };
      desk_crew: {
        Args: { planting_id: string | null };
        Returns: Json;
      };
      desk_decide_record: {
        Args: { record_id: string | null; choice: string | null };
        Returns: undefined;
      };
      desk_delete_article: {
        Args: { article_id: string | null };
        Returns: undefined;
      };
      desk_delete_registration: {
        Args: { registration_id: string | null };
        Returns: undefined;
      };
      desk_delete_report: {
        Args: { report_id: string | null };
        Returns: undefined;
      };
      desk_detach_tax_receipt: {
        Args: { of_payment: string | null; seen: string | null };
        Returns: undefined;
      };
      desk_discard_mail: {
        Args: { mail_id: string | null };
        Returns: undefined;
      };
      desk_donations: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_donor: {
        Args: { of_donation: string | null };
        Returns: Json;
      };
      desk_donor_mail: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_donors: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_due_visits: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_erase_personal_data: {
        Args: { address: string | null };
        Returns: Json;
      };
      desk_export_personal_data: {
        Args: { address: string | null };
        Returns: Json;
      };
      desk_failed_mail: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_field_batches: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_field_send: {
        Args: { entry: Json | null; photos?: string[] | null };
        Returns: Json;
      };
      desk_field_trees: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_forests: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_forests_to_review: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_gift_code_batches: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_gift_codes: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_gift_invoicing: {
        Args: { of_donation: string | null };
        Returns: Json;
      };
      desk_gift_sources: {
        Args: { first_day?: string | null; last_day?: string | null };
        Returns: Json;
      };
      desk_give_batch: {
        Args: { batch: string | null; member: string | null; given: boolean | null };
        Returns: undefined;
      };
      desk_held_records: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_hide_forest: {
        Args: { forest_id: string | null; hidden: boolean | null };
        Returns: Json;
      };
      desk_hide_public_name: {
        Args: { donation_id: string | null; hidden: boolean | null };
        Returns: Json;
      };
      desk_hide_tree_name: {
        Args: { tree_id: string | null; hidden: boolean | null };
        Returns: Json;
      };
      desk_import: {
        Args: { sheet: Json | null; apply: boolean | null };
        Returns: Json;
      };
      desk_invite_member: {
        Args: {
          request_key: string | null;
          address: string | null;
          as_role: string | null;
          in_language: string | null;
        };
        Returns: undefined;
      };
      desk_issue_gift_codes: {
        Args: { wanted: Json | null };
        Returns: Json;
      };
      desk_lapsed_total: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_mail_codes: {
        Args: { wanted: Json | null };
        Returns: number;
      };
      desk_mark_tax_receipt_cancelled: {
        Args: { of_payment: string | null };
        Returns: undefined;
      };
      desk_member: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_members: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_messages: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_monthly_gifts: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_monthly_totals: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_move_gift: {
        Args: { donation_id: string | null; to_forest?: string | null; seen_forest?: string | null };
        Returns: Json;
      };
      desk_movements: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_news_audience: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_notify_planting: {
        Args: { planting_id: string | null };
        Returns: Json;
      };
      desk_outside_invoices: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_payout_lines: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_payout_overview: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_payouts: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_plant_reserved: {
        Args: { planting_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_plant_tree: {
        Args: { tree_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_planting_credit: {
        Args: { planting_id: string | null };
        Returns: Json;
      };
      desk_plantings: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_preview_code_mail: {
        Args: { of_batch: string | null; emails: string[] | null };
        Returns: Json;
      };
      desk_record_gift: {
        Args: { gift: Json | null };
        Returns: Json;
      };
      desk_record_income: {
        Args: { income: Json | null };
        Returns: Json;
      };
      desk_record_outside_invoice: {
        Args: { invoice: Json | null };
        Returns: number;
      };
      desk_registration_years: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_registrations: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_release_planting: {
        Args: { planting_id: string | null };
        Returns: undefined;
      };
      desk_remove_member: {
        Args: { address: string | null };
        Returns: undefined;
      };
      desk_replace_trees: {
        Args: { tree_ids: string[] | null };
        Returns: number;
      };
      desk_reports: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_request_tax_receipt: {
        Args: { of_donation: string | null; request: Json | null };
        Returns: Json;
      };
      desk_resend_invitation: {
        Args: { address: string | null };
        Returns: undefined;
      };
      desk_resend_receipt: {
        Args: { payment_id: string | null };
        Returns: undefined;
      };
      desk_resend_tax_receipt: {
        Args: { of_payment: string | null };
        Returns: Json;
      };
      desk_retry_mail: {
        Args: { mail_id: string | null };
        Returns: undefined;
      };
      desk_review_forest: {
        Args: {
          forest_id: string | null;
          approved: boolean | null;
          seen_title: string | null;
          seen_story: string | null;
        };
        Returns: Json;
      };
      desk_save_article: {
        Args: { draft: Json | null };
        Returns: Json;
      };
      desk_save_forest: {
        Args: { draft: Json | null; picture?: string | null; logo?: string | null };
        Returns: Json;
      };
      desk_send_news: {
        Args: { message: string | null };
        Returns: number;
      };
      desk_set_member_role: {
        Args: { address: string | null; new_role: string | null; seen_role?: string | null };
        Returns: undefined;
      };
      desk_set_message_status: {
        Args: { message_id: string | null; new_status: string | null; seen_status?: string | null };
        Returns: undefined;
      };
      desk_set_photo: {
        Args: { tree_id: string | null; path?: string | null };
        Returns: Json;
      };
      desk_set_repayment: {
        Args: { payment_id: string | null; details: Json | null };
        Returns: Json;
      };
      desk_start_planting: {
        Args: {
          key: string | null;
          project: string | null;
          tree_count: number | null;
          details?: Json | null;
          forest?: string | null;
        };
        Returns: Json;
      };
      desk_statement: {
        Args: { month: string | null };
        Returns: Json;
      };
      desk_tax_receipts: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_today: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_trees: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_trees_to_replace: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_undo_outside_invoice: {
        Args: { invoice_id: string | null };
        Returns: undefined;
      };
      desk_undo_planting: {
        Args: { planting_id: string | null };
        Returns: Json;
      };
      desk_undo_tree: {
        Args: { tree_id: string | null };
        Returns: undefined;
      };
      desk_uninvoiced_payments: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_uninvoiced_totals: {
        Args: { filter: Json | null };
        Returns: Json;
      };
      desk_unpaid_movements: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_visits: {
        Args: { query: Json | null };
        Returns: Json;
      };
      desk_waiting_in_forest: {
        Args: { forest: string | null };
        Returns: Json;
      };
      desk_waiting_trees: {
        Args: Record<string, never>;
        Returns: Json;
      };
      desk_withdraw_consent: {
        Args: { consent_id: string | null };
        Returns: undefined;
      };
      desk_withdraw_count: {
        Args: { count_id: string | null; withdrawn: boolean | null };
        Returns: undefined;
      };
      desk_withdraw_invitation: {
        Args: { address: string | null };
        Returns: undefined;
      };
      desk_withdraw_tax_request: {
        Args: { of_donation: string | null; part: string | null; seen: string | null };
        Returns: undefined;
      };
      desk_withdraw_visit: {
        Args: { visit_id: string | null; withdrawn: boolean | null };
        Returns: undefined;
      };
      dismiss_staff: {
        Args: { account: string | null };
        Returns: undefined;
      };
      donation_certificate: {
        Args: { token: string | null; payment_number?: number | null };
        Returns: Json;
      };
      donation_receipt: {
        Args: { token: string | null; page_size: number | null };
        Returns: Json;
      };
      donation_tax_requests: {
        Args: { token: string | null };
        Returns: Json;
      };
      earlier_attempts: {
        Args: { token: string | null; key: string | null; mailbox: string | null };
        Returns: Json;
      };
      edit_personal_forest: {
        Args: { token: string | null; form: Json | null };
        Returns: Json;
      };
      end_site_build: {
        Args: { of_call: string | null; failure?: string | null };
        Returns: undefined;
      };
      enter_team: {
        Args: {
          full_name: string | null;
          email: string | null;
          phone: string | null;
          team_name: string | null;
          language: string | null;
          notice_version?: string | null;
          idempotency_key?: string | null;
          edition_on?: string | null;
          edition?: number | null;
          previous_on?: string | null;
        };
        Returns: boolean;
      };
      featured_forest: {
        Args: Record<string, never>;
        Returns: Json;
      };
      find_account: {
        Args: { mailbox: string | null };
        Returns: Json;
      };
      find_donation: {
        Args: { token?: string | null; confirmation?: string | null; mailbox?: string | null };
        Returns: Json;
      };
      find_tree: {
        Args: { tree_id: string | null; typed?: string | null };
        Returns: Json;
      };
      forest_page: {
        Args: { slug: string | null };
        Returns: Json;
      };
      forest_report: {
        Args: { slug: string | null; first_day?: string | null; last_day?: string | null };
        Returns: Json;
      };
      forest_summary: {
        Args: { slug: string | null };
        Returns: Json;
      };
      forests_to_build: {
        Args: { after_slug?: string | null; size?: number | null };
        Returns: Json;
      };
      gift_page: {
        Args: { token: string | null; skip: number | null; page_size: number | null };
        Returns: Json;
      };
      hold_member_link: {
        Args: { token: string | null };
        Returns: Json;
      };
      impact: {
        Args: Record<string, never>;
        Returns: Json;
      };
      is_forest_requested: {
        Args: { request_key: string | null; form: Json | null };
        Returns: boolean;
      };
      is_gift_code: {
        Args: { typed: string | null };
        Returns: boolean;
      };
      leaderboard: {
        Args: Record<string, never>;
        Returns: Json;
      };
      lease_mail: {
        Args: { daily_quota?: number | null };
        Returns: Database['public']['Tables']['outbox']['Row'][];
      };
      limit_reached: {
        Args: {
          bucket: string | null;
          per_hour: number | null;
          shared_per_hour?: number | null;
          subject?: string | null;
          headers?: Json | null;
          counting?: boolean | null;
          repeat_key?: string | null;
        };
        Returns: Json;
      };
      mark_donation_replaced: {
        Args: { donation_id: string | null };
        Returns: undefined;
      };
      mark_mail_failed: {
        Args: { mail_id: string | null; reason: string | null };
        Returns: undefined;
      };
      mark_mail_sent: {
        Args: { mail_id: string | null; provider_mail_id: string | null };
        Returns: undefined;
      };
      mark_mail_undelivered: {
        Args: { provider_mail_id: string | null; cause: string | null; reason: string | null };
        Returns: undefined;
      };
      my_gifts: {
        Args: { token: string | null };
        Returns: Json;
      };
      note_failed_checkout: {
        Args: { donation_id: string | null; attempt: number | null };
        Returns: undefined;
      };
      open_personal_forest: {
        Args: { request_key: string | null; form: Json | null };
        Returns: undefined;
      };
      postpone_mail: {
        Args: { mail_id: string | null; reason: string | null; pause_seconds?: number | null };
        Returns: undefined;
      };
      project_figures: {
        Args: { project: string | null };
        Returns: Json;
      };
      public_forests: {
        Args: { skip?: number | null; size?: number | null };
        Returns: Json;
      };
      public_plantings: {
        Args: { after?: number | null; size?: number | null };
        Returns: Json;
      };
      queue_forest_mail: {
        Args: Record<string, never>;
        Returns: undefined;
      };
      read_member_link: {
        Args: { token: string | null };
        Returns: Json;
      };
      read_personal_forest: {
        Args: { token: string | null };
        Returns: Json;
      };
      register_team: {
        Args: {
          full_name: string | null;
          email: string | null;
          phone: string | null;
          team_name: string | null;
          language: string | null;
          notice_version?: string | null;
          idempotency_key?: string | null;
        };
        Returns: undefined;
      };
      release_member_link: {
        Args: { token: string | null };
        Returns: undefined;
      };
      replace_attempts: {
        Args: { token: string | null; replacement_id: string | null };
        Returns: Json;
      };
      request_tax_receipt: {
        Args: { of_donation: string | null; details: Json | null; may_replace?: boolean | null };
        Returns: Json;
      };
      retention_minutes_overdue: {
        Args: Record<string, never>;
        Returns: number;
      };
      send_forest_links: {
        Args: { mailbox: string | null; in_language: string | null };
        Returns: undefined;
      };
      send_gifts_link: {
        Args: { mailbox: string | null; in_language: string | null; valid_hours: number | null };
        Returns: undefined;
      };
      send_password_link: {
        Args: { mailbox: string | null; in_language: string | null };
        Returns: undefined;
      };
      set_consent: {
        Args: { consent_token: string | null; wanted?: boolean | null };
        Returns: string;
      };
      set_staff_role: {
        Args: { account: string | null; new_role: string | null };
        Returns: undefined;
      };
      set_tree_news: {
        Args: { news_token: string | null; wanted: boolean | null };
        Returns: boolean;
      };
      site_build_status: {
        Args: Record<string, never>;
        Returns: Json;
      };
      start_donation: {
        Args: { form: Json | null; paying_code?: string | null };
        Returns: Json;
      };
      start_donation_within_limits: {
        Args: { form: Json | null; paying_code: string | null; headers: Json | null; limits: Json | null };
        Returns: Json;
      };
      stop_standing_tax_details: {
        Args: { token: string | null };
        Returns: Json;
      };
      store_payout_lines: {
        Args: { of_payout: string | null; reported: Json | null; next_after?: string | null };
        Returns: undefined;
      };
      store_payout_search: {
        Args: { reported: Json | null; next_after?: string | null };
        Returns: undefined;
      };
      store_payouts: {
        Args: { reported: Json | null };
        Returns: undefined;
      };
      use_member_link: {
        Args: { token: string | null; account: string | null };
        Returns: undefined;
      };
    };
  };
}
