title: Six Fleets
notice: Unofficial example designs by the cardgen project. The games belong to Amarillo Design Bureau.
chapters: [introduction.md, Tartelles, Manitutanka, Lan, Symbiote, Wicasa, Aurora]
