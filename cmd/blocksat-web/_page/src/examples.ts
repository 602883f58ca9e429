// The fields of each view's examples. A view opens with its first.

import boggle from "../../../../examples/boggle.txt";
import buildingBlocks from "../../../../examples/building-blocks.txt";
import calendar from "../../../../examples/calendar.txt";
import holidays from "../../../../examples/holidays.txt";
import labeledDice from "../../../../examples/labeled-dice.txt";
import slip from "../../../../examples/slip.txt";
import twoCubes from "../../../../examples/two-cubes.txt";
import type { Fields } from "./protocol";

const greetings = "phrases:\nHello\nThanks\nBe kind\nParty\nSpring\nSummer\nAutumn\nWinter\nLove\nJoy\nMy home";
const halfPainted = "EGJT??\nDHPUVW\nAIM???\nNOS???\nKLRUY?\nBLMRST";
const nursery = "AEIOUY\nAEORST\nBCDHLM\nEGKNPS\nFILRTW\nACNOSV\n";

export const examples: Record<"solve" | "spell" | "make" | "set", Record<string, Fields>> = {
  solve: {
    "Building Blocks": { puzzle: buildingBlocks },
    "Labeled dice": { puzzle: labeledDice },
    "Two cubes": { puzzle: twoCubes },
    "One with a slip": { puzzle: slip },
  },
  spell: {
    "Six toy blocks": { set: nursery, word: "Blocks" },
    "Boggle dice": { set: boggle, word: "Inconsequentially" },
    "Calendar cubes": { set: "0 1 2 3 4 5\n0 1 2 6/9 7 8\n", word: "29", mode: "word" },
  },
  make: {
    "Greetings": { puzzle: greetings },
    "Add to my blocks": { puzzle: "tiles: &\nphrases:\nMom & Dad\nGrandma\nHello\nWinter", set: halfPainted },
    "A desk calendar": { puzzle: calendar },
    "A year of holidays": { puzzle: holidays },
  },
  set: {
    "One easy puzzle": { number: "1", difficulty: "easy", vocabulary: "simple", seed: "7" },
    "A winter booklet": {
      number: "6", difficulty: "easy,medium,hard", vocabulary: "simple", include: "snow", title: "Winter Blocks",
    },
    "A class": { "each-with": "Maya\nBen\nEmma\nOscar\nMary-Jane", difficulty: "easy", vocabulary: "simple" },
  },
};
