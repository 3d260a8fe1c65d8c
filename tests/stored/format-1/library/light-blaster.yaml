weapon: BLL
game: sfb
like: BLL
chart: bll.csv
