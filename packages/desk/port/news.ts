export interface NewsDesk {
  preview?: undefined;
}
