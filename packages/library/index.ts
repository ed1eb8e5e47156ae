// The entry `arbolitos`. What is listed here is public, and stays in every later release.
// The site never imports this file: it takes each module by its own path.

// Provider, words and tokens
export { words, type Words } from '@arbolitos/content-loader/generated/words/index.ts';
export { loadAtlas } from '@arbolitos/content-loader/loadAtlas.ts';
export { ArbolitosProvider } from '@arbolitos/ui/provider/ArbolitosProvider.tsx';
export { LightProvider } from '@arbolitos/ui/provider/light/LightProvider.tsx';
export type { ArbolitosProviderProps, ProviderProps, ScopedProviderProps, WordOverrides } from '@arbolitos/ui/provider/settings.ts';
export type { DraftStore, ImageRendererProps, Navigate, RouterLinkProps } from '@arbolitos/ui/provider/UiContext.ts';
export type { Surface } from '@arbolitos/ui/tokens/surfaces.ts';
export { breakpoints, theme, type ColorName, type Theme, type ThemeOverrides } from '@arbolitos/ui/tokens/theme.ts';

// Primitives
export { Accordion, type AccordionItem, type AccordionProps } from '@arbolitos/ui/primitives/Accordion/Accordion.tsx';
export { ArrowLink, type ArrowLinkProps } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
export { Badge } from '@arbolitos/ui/primitives/Badge/Badge.tsx';
export { BarChart, type BarChartProps, type Series } from '@arbolitos/ui/primitives/BarChart/BarChart.tsx';
export { Button, type ButtonProps } from '@arbolitos/ui/primitives/Button/Button.tsx';
export type { ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
export { ButtonLink, type ButtonLinkProps } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
export { Card } from '@arbolitos/ui/primitives/Card/Card.tsx';
export { Carousel, type CarouselProps } from '@arbolitos/ui/primitives/Carousel/Carousel.tsx';
export { Checkbox, type CheckboxProps } from '@arbolitos/ui/primitives/Checkbox/Checkbox.tsx';
export { Container } from '@arbolitos/ui/primitives/Container/Container.tsx';
export { CountedField, type CountedFieldProps } from '@arbolitos/ui/primitives/CountedField/CountedField.tsx';
export { Drawer, type DrawerProps } from '@arbolitos/ui/primitives/Drawer/Drawer.tsx';
export { Embed, type EmbedProps } from '@arbolitos/ui/primitives/Embed/Embed.tsx';
export { EntryForm, type EntryField, type EntryFormProps } from '@arbolitos/ui/primitives/EntryForm/EntryForm.tsx';
export { ErrorSummary, type ErrorSummaryProps } from '@arbolitos/ui/primitives/ErrorSummary/ErrorSummary.tsx';
export { ExperienceIcon, type ExperienceIconProps } from '@arbolitos/ui/primitives/ExperienceIcon/ExperienceIcon.tsx';
export { Facts, type FactsProps } from '@arbolitos/ui/primitives/Facts/Facts.tsx';
export { Field, type ControlAttributes, type FieldProps } from '@arbolitos/ui/primitives/Field/Field.tsx';
export { Fold, type FoldProps } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
export { IconButton, type IconButtonProps } from '@arbolitos/ui/primitives/IconButton/IconButton.tsx';
export { Image, type ImageProps } from '@arbolitos/ui/primitives/Image/Image.tsx';
export { JumpLinks, type JumpLinksProps } from '@arbolitos/ui/primitives/JumpLinks/JumpLinks.tsx';
export { Link, type LinkProps } from '@arbolitos/ui/primitives/Link/Link.tsx';
export { Loaded, type LoadedProps } from '@arbolitos/ui/primitives/Loaded/Loaded.tsx';
export { Logo, type LogoProps } from '@arbolitos/ui/primitives/Logo/Logo.tsx';
export { Notice, type NoticeProps } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
export { PageHeader, type PageHeaderProps } from '@arbolitos/ui/primitives/PageHeader/PageHeader.tsx';
export { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
export { Paragraphs, type ParagraphsProps } from '@arbolitos/ui/primitives/Paragraphs/Paragraphs.tsx';
export { PrivacyNote, type PrivacyNoteProps } from '@arbolitos/ui/primitives/PrivacyNote/PrivacyNote.tsx';
export { Prose, type ProseProps } from '@arbolitos/ui/primitives/Prose/Prose.tsx';
export { QrCode, type QrCodeProps } from '@arbolitos/ui/primitives/QrCode/QrCode.tsx';
export { RadioCards, type RadioCard, type RadioCardsProps } from '@arbolitos/ui/primitives/RadioCards/RadioCards.tsx';
export { Ridge, type RidgeProps } from '@arbolitos/ui/primitives/Ridge/Ridge.tsx';
export { SceneHeader } from '@arbolitos/ui/primitives/SceneHeader/SceneHeader.tsx';
export { Section, type SectionProps } from '@arbolitos/ui/primitives/Section/Section.tsx';
export { SectionHeading, type SectionHeadingProps } from '@arbolitos/ui/primitives/SectionHeading/SectionHeading.tsx';
export { Select, type SelectProps } from '@arbolitos/ui/primitives/Select/Select.tsx';
export { SocialLinks, type SocialLinksProps } from '@arbolitos/ui/primitives/SocialLinks/SocialLinks.tsx';
export { Spinner, type SpinnerProps } from '@arbolitos/ui/primitives/Spinner/Spinner.tsx';
export { Split } from '@arbolitos/ui/primitives/Split/Split.tsx';
export { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
export { Stepper, type StepperProps } from '@arbolitos/ui/primitives/Stepper/Stepper.tsx';
export { Tabs, type Tab, type TabsProps } from '@arbolitos/ui/primitives/Tabs/Tabs.tsx';
export { TextArea, type TextAreaProps } from '@arbolitos/ui/primitives/TextArea/TextArea.tsx';
export { TextField, type TextFieldProps } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
export { Toast, type ToastMessage, type ToastProps } from '@arbolitos/ui/primitives/Toast/Toast.tsx';
export { useToast, type ShowToast } from '@arbolitos/ui/primitives/Toast/ToastProvider.tsx';
export { VisuallyHidden } from '@arbolitos/ui/primitives/VisuallyHidden/VisuallyHidden.tsx';

// Sections: layout
export { ErrorBoundary, type ErrorBoundaryProps } from '@arbolitos/ui/sections/layout/ErrorBoundary/ErrorBoundary.tsx';
export { LanguageToggle, type LanguageToggleProps } from '@arbolitos/ui/sections/layout/LanguageToggle/LanguageToggle.tsx';
export { NextStep, type NextStepProps } from '@arbolitos/ui/sections/layout/NextStep/NextStep.tsx';
export { NotFound, type NotFoundProps } from '@arbolitos/ui/sections/layout/NotFound/NotFound.tsx';
export { PageLayout, type PageLayoutProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
export { PageStart, type PageStartProps } from '@arbolitos/ui/sections/layout/PageStart/PageStart.tsx';
export { SiteFooter, type SiteFooterProps } from '@arbolitos/ui/sections/layout/SiteFooter/SiteFooter.tsx';
export { SiteHeader, type SiteHeaderProps } from '@arbolitos/ui/sections/layout/SiteHeader/SiteHeader.tsx';

// Sections: home
export { Achievements, type AchievementsProps } from '@arbolitos/ui/sections/home/Achievements/Achievements.tsx';
export { Activities, type ActivitiesProps } from '@arbolitos/ui/sections/home/Activities/Activities.tsx';
export { ClosingBanner, type ClosingBannerProps } from '@arbolitos/ui/sections/home/ClosingBanner/ClosingBanner.tsx';
export { Hero, type HeroProps } from '@arbolitos/ui/sections/home/Hero/Hero.tsx';
export { PartnerLogos, type PartnerLogosProps } from '@arbolitos/ui/sections/home/PartnerLogos/PartnerLogos.tsx';

// Sections: about
export { CountriesMap, type CountriesMapProps } from '@arbolitos/ui/sections/about/CountriesMap/CountriesMap.tsx';
export { Faq, type FaqProps } from '@arbolitos/ui/sections/about/Faq/Faq.tsx';
export { GoalList, type GoalListProps } from '@arbolitos/ui/sections/about/GoalList/GoalList.tsx';
export { LegalText, type LegalTextProps } from '@arbolitos/ui/sections/about/LegalText/LegalText.tsx';
export { PartnerCarousel, type PartnerCarouselProps } from '@arbolitos/ui/sections/about/PartnerCarousel/PartnerCarousel.tsx';
export { ReportList, type ReportListProps } from '@arbolitos/ui/sections/about/ReportList/ReportList.tsx';
export { ResourceList, type ResourceListProps } from '@arbolitos/ui/sections/about/ResourceList/ResourceList.tsx';
export { Signpost, type SignpostProps } from '@arbolitos/ui/sections/about/Signpost/Signpost.tsx';
export { StatementHero, type StatementHeroProps } from '@arbolitos/ui/sections/about/StatementHero/StatementHero.tsx';
export { TeamGroup, type TeamGroupProps } from '@arbolitos/ui/sections/about/TeamGroup/TeamGroup.tsx';
export { TeamPicture, type TeamPictureProps } from '@arbolitos/ui/sections/about/TeamPicture/TeamPicture.tsx';
export { Timeline, type TimelineProps } from '@arbolitos/ui/sections/about/Timeline/Timeline.tsx';
export { ValuesGrid, type ValuesGridProps } from '@arbolitos/ui/sections/about/ValuesGrid/ValuesGrid.tsx';
export { Vision, type VisionProps } from '@arbolitos/ui/sections/about/Vision/Vision.tsx';
export { WorkArea, type WorkAreaProps } from '@arbolitos/ui/sections/about/WorkArea/WorkArea.tsx';

// Sections: contact
export { ContactDetails, type ContactDetailsProps } from '@arbolitos/ui/sections/contact/ContactDetails/ContactDetails.tsx';
export { ContactForm, type ContactFormProps } from '@arbolitos/ui/sections/contact/ContactForm/ContactForm.tsx';

// Sections: projects
export { MoreProjects, type MoreProjectsProps } from '@arbolitos/ui/sections/projects/MoreProjects/MoreProjects.tsx';
export { PlaceFacts, type PlaceFactsProps } from '@arbolitos/ui/sections/projects/PlaceFacts/PlaceFacts.tsx';
export { ProjectCard, type ProjectCardProps } from '@arbolitos/ui/sections/projects/ProjectCard/ProjectCard.tsx';
export { ProjectCarousel, type ProjectCarouselProps } from '@arbolitos/ui/sections/projects/ProjectCarousel/ProjectCarousel.tsx';
export { ProjectCommunity, type ProjectCommunityProps } from '@arbolitos/ui/sections/projects/ProjectCommunity/ProjectCommunity.tsx';
export { ProjectFigures, type ProjectFiguresProps } from '@arbolitos/ui/sections/projects/ProjectFigures/ProjectFigures.tsx';
export { ProjectGallery, type ProjectGalleryProps } from '@arbolitos/ui/sections/projects/ProjectGallery/ProjectGallery.tsx';
export { ProjectGrid, type ProjectGridProps } from '@arbolitos/ui/sections/projects/ProjectGrid/ProjectGrid.tsx';
export { ProjectHero, type ProjectHeroProps } from '@arbolitos/ui/sections/projects/ProjectHero/ProjectHero.tsx';
export { ProjectIntro, type ProjectIntroProps } from '@arbolitos/ui/sections/projects/ProjectIntro/ProjectIntro.tsx';
export { ProjectLocation, type ProjectLocationProps } from '@arbolitos/ui/sections/projects/ProjectLocation/ProjectLocation.tsx';
export { ProjectObjectives, type ProjectObjectivesProps } from '@arbolitos/ui/sections/projects/ProjectObjectives/ProjectObjectives.tsx';

// Sections: blog
export { ArticleCard, type ArticleCardProps } from '@arbolitos/ui/sections/blog/ArticleCard/ArticleCard.tsx';
export { ArticleView, type ArticleViewProps } from '@arbolitos/ui/sections/blog/ArticleView/ArticleView.tsx';
export { BlogList, type BlogListProps } from '@arbolitos/ui/sections/blog/BlogList/BlogList.tsx';
export { BlogTeaser, type BlogTeaserProps } from '@arbolitos/ui/sections/blog/BlogTeaser/BlogTeaser.tsx';
export { ShareButtons, type ShareButtonsProps } from '@arbolitos/ui/sections/blog/ShareButtons/ShareButtons.tsx';

// Sections: experiences
export { CampAlbum, type CampAlbumProps } from '@arbolitos/ui/sections/experiences/CampAlbum/CampAlbum.tsx';
export { CampHero, type CampHeroProps } from '@arbolitos/ui/sections/experiences/CampHero/CampHero.tsx';
export { CampProgram, type CampProgramProps } from '@arbolitos/ui/sections/experiences/CampProgram/CampProgram.tsx';
export { ChallengeActions, type ChallengeActionsProps } from '@arbolitos/ui/sections/experiences/ChallengeActions/ChallengeActions.tsx';
export { ChallengeBenefits, type ChallengeBenefitsProps } from '@arbolitos/ui/sections/experiences/ChallengeBenefits/ChallengeBenefits.tsx';
export { ChallengeBibs, type ChallengeBibsProps } from '@arbolitos/ui/sections/experiences/ChallengeBibs/ChallengeBibs.tsx';
export { ChallengeFacts, type ChallengeFactsProps } from '@arbolitos/ui/sections/experiences/ChallengeFacts/ChallengeFacts.tsx';
export { ChallengeFormat, type ChallengeFormatProps } from '@arbolitos/ui/sections/experiences/ChallengeFormat/ChallengeFormat.tsx';
export { ChallengeHero, type ChallengeHeroProps } from '@arbolitos/ui/sections/experiences/ChallengeHero/ChallengeHero.tsx';
export { ChallengeKickoff, type ChallengeKickoffProps } from '@arbolitos/ui/sections/experiences/ChallengeKickoff/ChallengeKickoff.tsx';
export { ChallengeOrganizers, type ChallengeOrganizersProps } from '@arbolitos/ui/sections/experiences/ChallengeOrganizers/ChallengeOrganizers.tsx';
export { ChallengeVenue, type ChallengeVenueProps } from '@arbolitos/ui/sections/experiences/ChallengeVenue/ChallengeVenue.tsx';
export { EnquiryBanner, type EnquiryBannerProps } from '@arbolitos/ui/sections/experiences/EnquiryBanner/EnquiryBanner.tsx';
export { EventTabs, type EventTabsProps } from '@arbolitos/ui/sections/experiences/EventTabs/EventTabs.tsx';
export { ExperienceIntro, type ExperienceIntroProps } from '@arbolitos/ui/sections/experiences/ExperienceIntro/ExperienceIntro.tsx';
export { KeyFacts, type KeyFactsProps } from '@arbolitos/ui/sections/experiences/KeyFacts/KeyFacts.tsx';
export { NextEditionNotice, type EditionProps } from '@arbolitos/ui/sections/experiences/NextEditionNotice/NextEditionNotice.tsx';
export { RegistrationForm, type RegistrationFormProps } from '@arbolitos/ui/sections/experiences/RegistrationForm/RegistrationForm.tsx';

// Sections: giving
export { AlliedCompany, type AlliedCompanyProps } from '@arbolitos/ui/sections/giving/AlliedCompany/AlliedCompany.tsx';
export { ChosenForest, type ChosenForestProps } from '@arbolitos/ui/sections/giving/ChosenForest/ChosenForest.tsx';
export { DonationCard, type DonationCardProps } from '@arbolitos/ui/sections/giving/DonationCard/DonationCard.tsx';
export { DonationReceipt, type DonationReceiptProps } from '@arbolitos/ui/sections/giving/DonationReceipt/DonationReceipt.tsx';
export { DonationRecord, type DonationRecordProps } from '@arbolitos/ui/sections/giving/DonationRecord/DonationRecord.tsx';
export { DonationWizard, type DonationWizardProps } from '@arbolitos/ui/sections/giving/DonationWizard/DonationWizard.tsx';
export type { PayPalSdk } from '@arbolitos/ui/sections/giving/DonationWizard/paypalSdk.ts';
export type { DonationFlow } from '@arbolitos/ui/sections/giving/DonationWizard/types.ts';
export { DonorGifts, type DonorGiftsProps } from '@arbolitos/ui/sections/giving/DonorGifts/DonorGifts.tsx';
export { GiftJourney, type GiftJourneyProps } from '@arbolitos/ui/sections/giving/GiftJourney/GiftJourney.tsx';
export { GiftOptions, type GiftOptionsProps } from '@arbolitos/ui/sections/giving/GiftOptions/GiftOptions.tsx';
export { EmailOffer, type EmailOfferProps } from '@arbolitos/ui/sections/giving/EmailOffer/EmailOffer.tsx';
export { GiftsLinkForm, type GiftsLinkFormProps } from '@arbolitos/ui/sections/giving/GiftsLinkForm/GiftsLinkForm.tsx';
export { UpdatesChoice, type UpdatesChoiceProps } from '@arbolitos/ui/sections/giving/UpdatesChoice/UpdatesChoice.tsx';
export type { ConsentState } from '@arbolitos/domain/consent.ts';
export type { ContactMessage } from '@arbolitos/domain/forms/contact.ts';
export type { CodeDetour } from '@arbolitos/domain/donations/api.ts';
export { NewsChoice, type NewsChoiceProps } from '@arbolitos/ui/sections/giving/NewsChoice/NewsChoice.tsx';
export { PresentForm, type PresentFormProps } from '@arbolitos/ui/sections/giving/PresentForm/PresentForm.tsx';
export { PresentStatus, type PresentStatusProps } from '@arbolitos/ui/sections/giving/PresentStatus/PresentStatus.tsx';
export { TaxReceiptForm, type TaxReceiptFormProps } from '@arbolitos/ui/sections/giving/TaxReceiptForm/TaxReceiptForm.tsx';

// Sections: trees
export { GiftTrees, type GiftTreesProps } from '@arbolitos/ui/sections/trees/GiftTrees/GiftTrees.tsx';
export { Leaderboard, type LeaderboardProps } from '@arbolitos/ui/sections/trees/Leaderboard/Leaderboard.tsx';
export { ShareLink, type ShareLinkProps } from '@arbolitos/ui/sections/trees/ShareLink/ShareLink.tsx';
export { ShareTree, type ShareTreeProps } from '@arbolitos/ui/sections/trees/ShareTree/ShareTree.tsx';
export type { TreeCard } from '@arbolitos/ui/sections/trees/ShareTree/drawCard.ts';
export { SurvivalNote, type SurvivalNoteProps } from '@arbolitos/ui/sections/trees/SurvivalNote/SurvivalNote.tsx';
export { TreeDrawing, type TreeDrawingProps } from '@arbolitos/ui/sections/trees/TreeDrawing/TreeDrawing.tsx';
export { TreeFinder, type TreeFinderProps } from '@arbolitos/ui/sections/trees/TreeFinder/TreeFinder.tsx';
export { TreeGrid, type TreeGridProps } from '@arbolitos/ui/sections/trees/TreeGrid/TreeGrid.tsx';
export { TreeHero, type TreeHeroProps } from '@arbolitos/ui/sections/trees/TreeHero/TreeHero.tsx';
export { TreeInvitation, type TreeInvitationProps } from '@arbolitos/ui/sections/trees/TreeInvitation/TreeInvitation.tsx';
export { TreeMap, type TreeMapProps } from '@arbolitos/ui/sections/trees/TreeMap/TreeMap.tsx';
export { TreePlace, type TreePlaceProps } from '@arbolitos/ui/sections/trees/TreePlace/TreePlace.tsx';
export { TreeProfile, type TreeProfileProps } from '@arbolitos/ui/sections/trees/TreeProfile/TreeProfile.tsx';
export { TreeSpecies, type TreeSpeciesProps } from '@arbolitos/ui/sections/trees/TreeSpecies/TreeSpecies.tsx';
export { TreeStatus, type TreeStatusProps } from '@arbolitos/ui/sections/trees/TreeStatus/TreeStatus.tsx';
export { TreeTimeline, type TreeTimelineProps } from '@arbolitos/ui/sections/trees/TreeTimeline/TreeTimeline.tsx';
export { TreesWhere, type TreesWhereProps } from '@arbolitos/ui/sections/trees/TreesWhere/TreesWhere.tsx';

// Sections: forests
export { FeaturedForest, type FeaturedForestProps } from '@arbolitos/ui/sections/forests/FeaturedForest/FeaturedForest.tsx';
export { ForestAbsent, type ForestAbsentProps } from '@arbolitos/ui/sections/forests/ForestAbsent/ForestAbsent.tsx';
export { ForestCard, type ForestCardProps } from '@arbolitos/ui/sections/forests/ForestCard/ForestCard.tsx';
export { ForestForm, type ForestFormProps } from '@arbolitos/ui/sections/forests/ForestForm/ForestForm.tsx';
export { ForestLinkForm, type ForestLinkFormProps } from '@arbolitos/ui/sections/forests/ForestLinkForm/ForestLinkForm.tsx';
export { MyForest, type MyForestProps, type ForestOwnerTools } from '@arbolitos/ui/sections/forests/MyForest/MyForest.tsx';
export { NewForest, type NewForestProps } from '@arbolitos/ui/sections/forests/NewForest/NewForest.tsx';
export { ForestGivers, type ForestGiversProps } from '@arbolitos/ui/sections/forests/ForestGivers/ForestGivers.tsx';
export { ForestGiving, type ForestGivingProps } from '@arbolitos/ui/sections/forests/ForestGiving/ForestGiving.tsx';
export { ForestHero, type ForestHeroProps } from '@arbolitos/ui/sections/forests/ForestHero/ForestHero.tsx';
export { ForestInvitation } from '@arbolitos/ui/sections/forests/ForestInvitation/ForestInvitation.tsx';
export { ForestList, type ForestListProps } from '@arbolitos/ui/sections/forests/ForestList/ForestList.tsx';
export { ForestPoster, type ForestPosterProps } from '@arbolitos/ui/sections/forests/ForestPoster/ForestPoster.tsx';
export { ForestProgress, type ForestProgressProps } from '@arbolitos/ui/sections/forests/ForestProgress/ForestProgress.tsx';
export { ForestReport, type ForestReportProps } from '@arbolitos/ui/sections/forests/ForestReport/ForestReport.tsx';
export { ForestShare, type ForestShareProps } from '@arbolitos/ui/sections/forests/ForestShare/ForestShare.tsx';
export { ForestStanding, type ForestStandingProps } from '@arbolitos/ui/sections/forests/ForestStanding/ForestStanding.tsx';
export { ForestStory, type ForestStoryProps } from '@arbolitos/ui/sections/forests/ForestStory/ForestStory.tsx';
export { ForestTrees, type ForestTreesProps } from '@arbolitos/ui/sections/forests/ForestTrees/ForestTrees.tsx';

// Sections: impact
export { ImpactBreakdown, type ImpactBreakdownProps } from '@arbolitos/ui/sections/impact/ImpactBreakdown/ImpactBreakdown.tsx';
export type { BreakdownRow } from '@arbolitos/ui/sections/impact/ImpactBreakdown/rows.ts';
export { ImpactFigures, type ImpactFiguresProps } from '@arbolitos/ui/sections/impact/ImpactFigures/ImpactFigures.tsx';
export { ImpactMethod, type ImpactMethodProps } from '@arbolitos/ui/sections/impact/ImpactMethod/ImpactMethod.tsx';
export { TreeTallies, type TreeTalliesProps } from '@arbolitos/ui/sections/impact/TreeTallies/TreeTallies.tsx';

// Screens
export { AboutScreen, type AboutScreenProps } from '@arbolitos/ui/screens/AboutScreen/AboutScreen.tsx';
export { ArticleScreen, type ArticleScreenProps } from '@arbolitos/ui/screens/ArticleScreen/ArticleScreen.tsx';
export { BlogScreen, type BlogScreenProps } from '@arbolitos/ui/screens/BlogScreen/BlogScreen.tsx';
export { CampScreen, type CampScreenProps } from '@arbolitos/ui/screens/CampScreen/CampScreen.tsx';
export { ChallengeLandingScreen, type ChallengeLandingScreenProps } from '@arbolitos/ui/screens/ChallengeLandingScreen/ChallengeLandingScreen.tsx';
export { ChallengeScreen, type ChallengeScreenProps } from '@arbolitos/ui/screens/ChallengeScreen/ChallengeScreen.tsx';
export { ContactScreen, type ContactScreenProps } from '@arbolitos/ui/screens/ContactScreen/ContactScreen.tsx';
export { DonateScreen, type DonateScreenProps } from '@arbolitos/ui/screens/DonateScreen/DonateScreen.tsx';
export { EventsScreen, type EventsScreenProps } from '@arbolitos/ui/screens/EventsScreen/EventsScreen.tsx';
export { ForestScreen, type ForestScreenProps, type ForestWizardProps } from '@arbolitos/ui/screens/ForestScreen/ForestScreen.tsx';
export { ForestsScreen, type ForestsScreenProps } from '@arbolitos/ui/screens/ForestsScreen/ForestsScreen.tsx';
export { GiftScreen, type GiftScreenProps } from '@arbolitos/ui/screens/GiftScreen/GiftScreen.tsx';
export { HomeScreen, type HomeScreenProps } from '@arbolitos/ui/screens/HomeScreen/HomeScreen.tsx';
export { ImpactScreen, type ImpactScreenProps } from '@arbolitos/ui/screens/ImpactScreen/ImpactScreen.tsx';
export { InvoicingScreen, type InvoicingScreenProps } from '@arbolitos/ui/screens/InvoicingScreen/InvoicingScreen.tsx';
export { LegalScreen, type LegalScreenProps } from '@arbolitos/ui/screens/LegalScreen/LegalScreen.tsx';
export { LinksScreen, type LinksScreenProps } from '@arbolitos/ui/screens/LinksScreen/LinksScreen.tsx';
export { MyForestScreen, type MyForestScreenProps, type MyForestScreenContent } from '@arbolitos/ui/screens/MyForestScreen/MyForestScreen.tsx';
export { NewForestScreen, type NewForestScreenProps, type NewForestScreenContent } from '@arbolitos/ui/screens/NewForestScreen/NewForestScreen.tsx';
export { MyGiftsScreen, type MyGiftsScreenProps } from '@arbolitos/ui/screens/MyGiftsScreen/MyGiftsScreen.tsx';
export { MyTreesScreen, type MyTreesScreenProps } from '@arbolitos/ui/screens/MyTreesScreen/MyTreesScreen.tsx';
export { NotFoundScreen, type NotFoundScreenProps } from '@arbolitos/ui/screens/NotFoundScreen/NotFoundScreen.tsx';
export { PresentScreen, type PresentScreenProps } from '@arbolitos/ui/screens/PresentScreen/PresentScreen.tsx';
export { ProjectScreen, type ProjectScreenProps } from '@arbolitos/ui/screens/ProjectScreen/ProjectScreen.tsx';
export { ProjectsScreen, type ProjectsScreenProps } from '@arbolitos/ui/screens/ProjectsScreen/ProjectsScreen.tsx';
export { RegisterScreen, type RegisterScreenProps } from '@arbolitos/ui/screens/RegisterScreen/RegisterScreen.tsx';
export { UpdatesScreen, type UpdatesScreenProps } from '@arbolitos/ui/screens/UpdatesScreen/UpdatesScreen.tsx';
export { StopNewsScreen, type StopNewsScreenProps } from '@arbolitos/ui/screens/StopNewsScreen/StopNewsScreen.tsx';
export { SustainabilityScreen, type SustainabilityScreenProps } from '@arbolitos/ui/screens/SustainabilityScreen/SustainabilityScreen.tsx';
export { TeamScreen, type TeamScreenProps } from '@arbolitos/ui/screens/TeamScreen/TeamScreen.tsx';
export { ThanksScreen, type ThanksScreenProps } from '@arbolitos/ui/screens/ThanksScreen/ThanksScreen.tsx';
export { TransparencyScreen, type TransparencyScreenProps } from '@arbolitos/ui/screens/TransparencyScreen/TransparencyScreen.tsx';
export { TreeScreen, type TreeScreenProps } from '@arbolitos/ui/screens/TreeScreen/TreeScreen.tsx';
export { WorkAreasScreen, type WorkAreasScreenProps } from '@arbolitos/ui/screens/WorkAreasScreen/WorkAreasScreen.tsx';
export type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';

// Editorial content
export type { AboutPage, CountryNote, MapPoint, RegionMap, TimelineEvent, Value } from '@arbolitos/domain/content/about.ts';
export type { Article, ArticleSummary } from '@arbolitos/domain/content/article.ts';
export type { Atlas, Ring } from '@arbolitos/domain/content/atlas.ts';
export type { CampPage, CampSite } from '@arbolitos/domain/content/camp.ts';
export type { Care } from '@arbolitos/domain/content/care.ts';
export type {
  Challenge,
  ChallengeBenefitList,
  ChallengeEdition,
  ChallengeLandingPage,
  ChallengePage,
  ChallengeRules,
  EditionSummary,
} from '@arbolitos/domain/content/challenge.ts';
export type { DonatePage, DonationCardContent, ProjectName } from '@arbolitos/domain/content/donate.ts';
export type { EventKind, EventOffer, EventStep, EventsPage } from '@arbolitos/domain/content/events.ts';
export type { Enquiry, ExperienceHero, ExperienceIconName, KeyFact, Passage } from '@arbolitos/domain/content/experience.ts';
export type { Activity, GiftOption, Heading, HomePage } from '@arbolitos/domain/content/home.ts';
export type { ImpactPage } from '@arbolitos/domain/content/impact.ts';
export type { Invitation } from '@arbolitos/domain/content/invitation.ts';
export type { Clause, LegalPage } from '@arbolitos/domain/content/legal.ts';
export type { LinksPage } from '@arbolitos/domain/content/links.ts';
export type { Figure, LabelledLink, Organization, SocialNetwork } from '@arbolitos/domain/content/organization.ts';
export type { PageIntro } from '@arbolitos/domain/content/page.ts';
export type { Partner } from '@arbolitos/domain/content/partner.ts';
export type { Picture } from '@arbolitos/domain/content/picture.ts';
export type { Countries, Country, CountryLabel, InCountry } from '@arbolitos/domain/content/country.ts';
export type { ObjectiveCode, OutlineMap, Project, ProjectSummary, Species } from '@arbolitos/domain/content/project.ts';
export type { Report } from '@arbolitos/domain/content/report.ts';
export type { RichText } from '@arbolitos/domain/content/richText.ts';
export type { PlantForm, SpeciesNote } from '@arbolitos/domain/content/species.ts';
export type { Goal, SustainabilityPage } from '@arbolitos/domain/content/sustainability.ts';
export type { MemberGroup, TeamMember, TeamPage } from '@arbolitos/domain/content/team.ts';
export type { TransparencyPage } from '@arbolitos/domain/content/transparency.ts';
export type { TreeProject } from '@arbolitos/domain/content/treeProject.ts';
export type { Area, WorkAreasPage, WorkStep } from '@arbolitos/domain/content/workAreas.ts';

// A tree's life, and the figures
export type { Condition } from '@arbolitos/domain/life/conditions.ts';
export type { LifeEvent, ProjectFigures as ProjectFiguresData, PublicPlanting, PublicPlantingRow, TreeLife } from '@arbolitos/domain/life/records.ts';
export type {
  Impact,
  MapPoint as TreePoint,
  Position,
  Survival,
  SurvivalTotal,
  TreeFigures,
  TreeStatus as TreeStatusCode,
  TreesOnMap,
} from '@arbolitos/domain/life/shapes.ts';

// Forests
export type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
export type { ManagedForest, OwnedForest } from '@arbolitos/domain/forests/owned.ts';
export type { NewForestFields, PersonalForestFields } from '@arbolitos/domain/forests/personal.ts';
export type { ForestKind } from '@arbolitos/domain/forests/kinds.ts';
export type { GiftSource } from '@arbolitos/domain/donations/source.ts';
export type { Forest, ForestPlanted, ForestSummary, ForestText } from '@arbolitos/domain/forests/records.ts';
export type { ForestGiver, ForestPageRow, ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';

// Donations, forms and shared rules
export type {
  Answer,
  AvailableMethods,
  DonationErrorCode,
  DonationFailure,
  DonationForm,
  DonationOrder,
  DonationStatus,
  DonationSummary,
  Donor,
  GiftPage,
  Leaderboard as LeaderboardData,
  MyGifts,
  PaymentSummary,
  PublicTree,
  Receipt,
  ReceiptRequest,
  StartDonationRequest,
  StartedDonation,
  TaxReceiptAnswer,
  TaxReceiptRequest,
  TaxRequest,
  TaxRequests,
  TreeSearch,
} from '@arbolitos/domain/donations/api.ts';
export type { Detail as DonationDetail } from '@arbolitos/domain/donations/details.ts';
export type { DonationCardId, DonationDraft } from '@arbolitos/domain/donations/draft.ts';
export type { DonationKind, DonorType, PaymentChannel, PaymentMethod, Pledge, StripeChannel, SubscriptionStatus, Voucher } from '@arbolitos/domain/donations/kinds.ts';
export type { PresentPage } from '@arbolitos/domain/content/present.ts';
export type { PresentDraft } from '@arbolitos/domain/presents/draft.ts';
export type { Present, PresentDelivery, PresentOrder } from '@arbolitos/domain/presents/records.ts';
export type { Prefill } from '@arbolitos/domain/donations/prefill.ts';
export type { FieldError } from '@arbolitos/domain/fields/text.ts';
export type { ContactValues } from '@arbolitos/domain/forms/contact.ts';
export { forestReportUrl, type ReportChoice, type ReportPeriod } from '@arbolitos/domain/forests/report.ts';
export { Failure } from '@arbolitos/domain/failure.ts';
export type { LimitReached } from '@arbolitos/domain/limits.ts';
export type { SendLimit, SendResult } from '@arbolitos/domain/forms/form.ts';
export type { RegistrationValues } from '@arbolitos/domain/forms/registration.ts';
export type { Language, Localized } from '@arbolitos/domain/language.ts';
export type { LoadState } from '@arbolitos/domain/loadState.ts';
export { formatMxn } from '@arbolitos/domain/money.ts';
export type { Prices, TreePrices } from '@arbolitos/domain/prices.ts';
export { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
export type { PageAddress, RouteKey } from '@arbolitos/domain/routes.ts';

export {
  /** @deprecated Import `DeskAction` from `arbolitos/desk`. */
  DeskAction,
  /** @deprecated Import `DeskActionProps` from `arbolitos/desk`. */
  type DeskActionProps,
  /** @deprecated Import `DeskDonations` from `arbolitos/desk`. */
  DeskDonations,
  /** @deprecated Import `DeskForm` from `arbolitos/desk`. */
  DeskForm,
  /** @deprecated Import `DeskFormProps` from `arbolitos/desk`. */
  type DeskFormProps,
  /** @deprecated Import `DeskGiftCodes` from `arbolitos/desk`. */
  DeskGiftCodes,
  /** @deprecated Import `DeskImport` from `arbolitos/desk`. */
  DeskImport,
  /** @deprecated Import `DeskImportProps` from `arbolitos/desk`. */
  type DeskImportProps,
  /** @deprecated Import `DeskInbox` from `arbolitos/desk`. */
  DeskInbox,
  /** @deprecated Import `DeskLayout` from `arbolitos/desk`. */
  DeskLayout,
  /** @deprecated Import `DeskLayoutProps` from `arbolitos/desk`. */
  type DeskLayoutProps,
  /** @deprecated Import `DeskList` from `arbolitos/desk`. */
  DeskList,
  /** @deprecated Import `DeskListProps` from `arbolitos/desk`. */
  type DeskListProps,
  /** @deprecated Import `DeskPage` from `arbolitos/desk`. */
  DeskPage,
  /** @deprecated Import `DeskPageProps` from `arbolitos/desk`. */
  type DeskPageProps,
  /** @deprecated Import `DeskPersonalData` from `arbolitos/desk`. */
  DeskPersonalData,
  /** @deprecated Import `DeskPlanting` from `arbolitos/desk`. */
  DeskPlanting,
  /** @deprecated Import `DeskProvider` from `arbolitos/desk`. */
  DeskProvider,
  /** @deprecated Import `DeskProviderProps` from `arbolitos/desk`. */
  type DeskProviderProps,
  /** @deprecated Import `DeskPublishing` from `arbolitos/desk`. */
  DeskPublishing,
  /** @deprecated Import `DeskScreen` from `arbolitos/desk`. */
  DeskScreen,
  /** @deprecated Import `DeskScreenProps` from `arbolitos/desk`. */
  type DeskScreenProps,
  /** @deprecated Import `DeskTaxReceipts` from `arbolitos/desk`. */
  DeskTaxReceipts,
  /** @deprecated Import `DeskToday` from `arbolitos/desk`. */
  DeskToday,
  /** @deprecated Import `DeskTrees` from `arbolitos/desk`. */
  DeskTrees,
} from './desk.ts';
