title: Pikes and Darts
cover: art/pike.svg
chapters: [introduction.md, Testers]
