title: Six Fleets
notice: Unofficial example designs by the cardgen project. The games belong to Amarillo Design Bureau.
