import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { concatBytes, toBytes } from "../../../lib/base/bytes.ts";
import { readWordList } from "../../../mod.ts";
import { synopsis, synopsisOf } from "../support.ts";

const TWO = "Farm: cow goat | Sea: crab seal";
const CSV = { name: "a.csv" };
const MD = { name: "a.md" };
const json = JSON.stringify;

/** Each row is a text, its synopsis, and any options. */
function testForms(name: string, rows) {
  Deno.test(name, async () => {
    const wrong = [];
    for (const [text, expected, options] of rows) {
      const actual = await synopsisOf(text, options).catch((error) => error.message);
      if (actual !== expected) wrong.push(`${json(text)} gives ${json(actual)}`);
    }
    assert.equal(wrong.join("\n"), "");
  });
}

const noticeOf = async (text, options?) => (await readWordList(text, options)).notice;

testForms("a column of themes makes groups", [
  ["Theme,Word\nFarm,cow\n,goat\nSea,crab\n,seal", TWO],
  ["word\ttopic\ncow\tFarm\ncrab\tSea\ngoat\tfarm\nseal\tSea", TWO],
  ["Our words,,\n,,\nNo.,Category,Word\n1,Farm,cow\n2,Farm,goat\n,,\n3,Sea,crab\n4,Sea,seal", TWO],
  ["Category,Animal\nFarm,cow\nFarm,goat\nSea,crab\nSea,seal", TWO],
  ["Theme,Word\nFarm,\n,cow\n,goat\nSea,\n,crab\n,seal", TWO],
  ["Theme Name,Word\nFarm,cow\nFarm,goat\nSea,crab\nSea,seal", TWO],
  ["Theme:,Words:\nFarm,cow\nFarm,goat\nSea,crab\nSea,seal", TWO],
  ["Week,Word\n1,cow\n1,goat\n2,crab", "Week 1: cow goat | Week 2: crab"],
  ["Week #,Spelling Word\n1,cow\n1,goat\n2,crab", "Week 1: cow goat | Week 2: crab"],
  ["Unit,Word,Clue\nA,cow,It moos\nB,crab,It nips", "A: cow=It_moos | B: crab=It_nips"],
  ['title,words\nFarm,"cow; goat"\nSea,"crab\nseal"', TWO],
  ["title,words\nFarm,cow,goat\nSea,crab,seal", TWO],
  ["title;words\nFarm;cow, goat\nSea;crab, seal", TWO],
  ['Week,Spelling Words\nFarm,"cow, goat"\nSea,"crab, seal"', TWO],
  ['Theme,Words,Level\nFarm,"cow, goat",1\nSea,"crab, seal",2', TWO],
  ['words\n"cow, goat"\n"crab, seal"', "cow goat crab seal", CSV],
  ["Category,Item\nFarm,cow\nSea,crab", "Farm: cow | Sea: crab"],
  ["Title,Word 1,Word 2\nFarm,cow,goat\nSea,crab,seal", TWO],
  ["Theme,Word\nFarm,cow\nSea,crab", "cow crab", { column: "word" }],
  ["Title,Author\nEmma,Jane Austen\nDracula,Bram Stoker", "Emma=Jane_Austen Dracula=Bram_Stoker"],
]);

testForms("groupBy makes groups of columns, rows or values", [
  ["Farm,Sea\ncow,crab\ngoat,seal", TWO, { groupBy: "column" }],
  ["Farm,,Sea\ncow,,crab\n,,seal\ngoat,,", TWO, { groupBy: "column" }],
  ["Our themes,\nFarm,Sea\ncow,crab\ngoat,seal", TWO, { groupBy: "column" }],
  ["#,Farm,Sea\n1,cow,crab\n2,goat,seal", TWO, { groupBy: "column" }],
  ["Farm\ncow\ngoat", "Farm: cow goat", { groupBy: "column" }],
  ["Farm    Sea\ncow     crab\ngoat    seal", TWO, { groupBy: "column" }],
  ["Farm,cow,goat,\nSea,crab,,seal", TWO, { groupBy: "row" }],
  ["Theme,Word 1,Word 2\nFarm,cow,goat\nSea,crab,seal", TWO, { groupBy: "row" }],
  ["1,Farm,cow,goat\n2,Sea,crab,seal", TWO, { groupBy: "row" }],
  ["Farm: cow, goat\nSea: crab, seal", TWO, { groupBy: "row" }],
  ["Animal,Home\ncow,Farm\ncrab,Sea\ngoat,Farm\nseal,Sea", TWO, { groupBy: "home" }],
  ["cow,Farm\ncrab,Sea\ngoat,Farm\nseal,Sea", TWO, { groupBy: 2 }],
  ["Animal,Home\ncow,Farm\ncrab,Sea\ngoat,Farm\nseal,Sea", TWO, { groupBy: 2 }],
]);

testForms("a header is skipped", [
  ["Name,Code\nFrance,FR\nSpain,ES", "France=FR Spain=ES"],
  ["Word(s),Say it as\nyacht,yot\nquay,key", "yacht=yot quay=key"],
  ["UK | US\ncolour | color\ngrey | gray", "colour=color grey=gray"],
  [",Unnamed: 0,Unnamed: 1\n0,cow,moos\n1,hen,clucks", "cow=moos hen=clucks"],
  ["Unnamed: 0\ncow\nhen", "cow hen", CSV],
  ["English,Spanish\ncow,vaca\nhen,gallina", "cow=vaca hen=gallina"],
  ["Country,Capital\nFrance,Paris\nSpain,Madrid", "France=Paris Spain=Madrid"],
  ["Term\tDefinition\ncow\tit moos", "cow=it_moos"],
  ["Word,Clue\ncow,moos\n\nWord,Clue\nhen,clucks", "cow=moos hen=clucks"],
  ["Paris - Capital\ncat - a pet\nhen - a bird", "Paris=Capital cat=a_pet hen=a_bird"],
  ['Word,Clue\ncow,"it moos" ', "cow=it_moos"],
  ["```csv\nWord,Clue\ncow,moos\n```", "cow=moos"],
  ["Week 1,Week 2\ncow,crab\nhen,seal", "cow=crab hen=seal"],
  ["Wort;Hinweis\nKuh;Gibt gute Milch", "Kuh=Gibt_gute_Milch"],
  ["Word,Clue", ""],
]);

Deno.test("the notice names what reads a table otherwise", async () => {
  assert.match(await noticeOf("UK | US\ncolour | color\ngrey | gray"), /`header`|header/);
  assert.match(await noticeOf("cow,crab\ngoat,seal"), /left out 2 cells.*groupBy/);
  assert.match(await noticeOf("Word,Clue,Other\ncow,It moos,ox"), /left out 1 cell/);
});

testForms("JSON has a group for each array", [
  [json({ a: { b: { Farm: ["cow", "goat"], Sea: ["crab", "seal"] } } }), TWO],
  [json([{ name: "Farm", list: ["cow", "goat"] }, { name: "Sea", list: ["crab", "seal"] }]), TWO],
  [json({ Farm: { words: ["cow", "goat"] }, Sea: { words: ["crab", "seal"] } }), TWO],
  ['{"theme":"Farm","words":["cow","goat"]}\n{"theme":"Sea","words":["crab","seal"]}', TWO],
  [json({ Farm: [{ word: "cow" }, { word: "goat" }], Sea: ["crab", "seal"], size: [9, 9] }), TWO],
  [json([{ title: "Farm", words: ["cow"], tags: ["easy"] }]), "Farm: cow"],
  [json([{ title: "Farm", description: "Beasts", animals: ["cow"] }]), "Farm: cow"],
  [json([{ category: "Farm", word: "cow" }, { category: "Sea", word: "crab" }]), "cow crab"],
  [json([{ word: "cow", synonyms: ["ox"] }, { word: "hen", clue: "clucks" }]), "cow hen=clucks"],
  [json([{ name: "cow", tags: ["big"] }, { name: "hen", tags: [] }]), "cow hen", {
    column: "name",
  }],
  [json([["cow", "it moos"], ["hen", "it clucks"]]), "cow=it_moos hen=it_clucks"],
  [json([["cow", 12], ["hen", 7]]), "cow hen"],
  [json({ cow: "it moos", hen: "it clucks" }), "cow=it_moos hen=it_clucks"],
  [json({ cow: { definition: "moos" }, hen: { definition: "clucks" } }), "cow=moos hen=clucks"],
  [json({ happy: ["glad"], sad: ["blue"] }), "happy=glad sad=blue", { column: 1 }],
  [json({ Farm: ["cow"], Sea: ["crab"] }), "Sea: crab", { column: "Sea" }],
  [json({ data: [{ name: { en: "cow" } }] }), "cow", { column: "name.en" }],
  [json([{ word: "cow", in: "Farm" }, { word: "crab", in: "Sea" }]), "Farm: cow | Sea: crab", {
    groupBy: "in",
  }],
  ['{"Week 2": ["cow"], "10": ["hen"], "9": ["pig"]}', "9: pig | 10: hen | Week 2: cow"],
  [json([{ title: "Farm", words: ["cow"] }, "crab"]), "Farm: cow | crab"],
  [`${'[{"a":'.repeat(45)}["cow"]${"}]".repeat(45)}`, "a: cow"],
  [json([{ title: "Farm", words: "cow, goat" }, { title: "Sea", words: "crab, seal" }]), TWO],
  [json([{ level: "A1", term: "cow" }, { level: "A1", term: "hen" }]), "cow hen"],
  ["[]", ""],
]);

Deno.test("the notice for an object of arrays tells of its keys", async () => {
  assert.match(
    await noticeOf(json({ Farm: ["cow"], Sea: ["crab"] })),
    /column: 1.* gives its keys/,
  );
});

testForms("Markdown has a group for each heading with words", [
  ["# All\n## Farm\ncow\ngoat\n## Empty\n## Sea\ncrab\nseal", TWO, MD],
  ["Farm\n====\n\n* cow\n* goat\n\nSea\n---\n1. crab\n2. seal", TWO, MD],
  [
    "---\ntitle: x\n---\n# Farm\n- **cow**\n- [goat](a.html)\n\n---\n# Sea\n- crab\n- seal",
    TWO,
    MD,
  ],
  ["# Farm\nLearn these words\nby Friday.\n\n- cow\n- goat\n# Sea\n- crab\n- seal", TWO, MD],
  ["# Farm\n- cow\n- goat\n\nWell done, everyone!\n# Sea\n- crab\n- seal", TWO, MD],
  [
    "# A\nThey live with people.\n\nox, cow, pig\n# B\ncrab, seal",
    "A: ox cow pig | B: crab seal",
    MD,
  ],
  ["# Farm\n- cow\n- goat\n# Sea\ncrab, seal", TWO, MD],
  ["# Farm\n|Word|\n|-|\n|cow|\n|goat|\n# Sea\n|Word|\n|-|\n|crab|\n|seal|", TWO, MD],
  ["# Farm\n\ncow\n: it moos\n\nhen\n: it clucks", "Farm: cow=it_moos hen=it_clucks", MD],
  ["# Farm\n- **cow**: it moos\n- **hen**: it clucks", "Farm: cow=it_moos hen=it_clucks", MD],
  ["# Farm\n- cow\n\n> Learn these by Friday.", "Farm: cow", MD],
  ["cow\n: it moos\nhen", "cow=it_moos hen"],
  ["# Farm\ncow\n# Sea\ncrab", "cow crab"],
]);

testForms("numbered and bulleted items are one group", [
  ["1. cow\t3. crab\n2. goat\t4. seal", "cow goat crab seal"],
  ["1. cow  2. goat\n3. crab  4. seal\n5. hen", "cow goat crab seal hen"],
  ["1) ice cream    3) crab\n2) goat", "ice_cream goat crab"],
  ["1. cow 2. goat 3. crab", "cow goat crab"],
  ["• cow    • crab\n• goat   • seal", "cow goat crab seal"],
  ["1. cow\n2. goat\nChallenge\n1. crab\n2. seal", "cow goat crab seal"],
  ["1. cow\n2. goat\n\nChallenge Words:\n3. crab", "cow goat crab"],
  ["- cow\n- goat\nBonus words\n- crab", "cow goat crab"],
  ["1. cow\n2. goat\n3. crab\n4. seal\nPlease sign and return by Friday.", "cow goat crab seal"],
  ["1. cow\n2. goat\nChallenge words: crab, seal", "cow goat crab seal"],
  ["1. cow - The ___ moos\n2. hen - It lays ___", "cow=The_____moos hen=It_lays____"],
  ["1. cow ________\n2. goat ________", "cow goat"],
  ["1. cow ______   3. crab ______\n2. goat ______  4. seal ______", "cow goat crab seal"],
  ["Week 6\nName ______\n\n1.cow\n2.goat", "Week 6: cow goat"],
]);

testForms("a label that says words is not one, nor is a line of blanks", [
  ["Spelling words: cow, goat, hen", "Spelling words: cow goat hen"],
  ["List 1: cow, goat\nList 2: crab, seal", "cow goat crab seal"],
  ["Words: cow, goat,\nhen, pig\nBonus word: crab", "cow goat hen pig crab"],
  ["Name: ____\nDate: __/__/____\ncow\ngoat", "cow goat"],
  ["Name: ........\ncow\ngoat", "cow goat"],
  ["Name: ____ Score: ___/10\nSpelling: cow, goat and hen.", "Spelling: cow goat hen"],
  ["happy: glad, merry\nsad: blue, low", "happy=glad,_merry sad=blue,_low"],
  ["Spelling list: Week 3, Term 1\ncow\ngoat", "Spelling list: Week 3, Term 1: cow goat"],
  ["cow\ngoat\nhen\nBonus word: crab", "cow goat hen crab"],
  ["Words: cow, goat\nWhen you are done, hand it in.", "Words: cow goat"],
  ["Spelling words:\ncow, goat\nChallenge words:\ncrab, seal", "cow goat crab seal"],
  ["cow\ngoat\nChallenge words:\ncrab", "cow goat crab"],
  ["happy: glad, merry", "happy=glad,_merry"],
  ["word: a unit, of speech\ncat: a pet", "word=a_unit,_of_speech cat=a_pet"],
  ["cow - The ___ says moo\nhen - It lays ___", "cow=The_____says_moo hen=It_lays____"],
]);

testForms("a first line in another script is a title", [
  ["Farm Animals\nкорова\nкоза", "Farm Animals: корова коза"],
  ["Farm\nкорова\nкоза", "Farm корова коза"],
  ["どうぶつ の なまえ\n牛\n馬", "どうぶつ_の_なまえ 牛 馬"],
  ["Мои слова\ncow\nice cream", "Мои слова: cow ice_cream"],
]);

testForms("a lone line of six words is each word", [
  ["cow goat hen pig crab seal\n", "cow goat hen pig crab seal"],
  ["Farm:\ncow goat hen pig ox  ram", "Farm: cow goat hen pig ox ram"],
  ["cow goat hen pig crab", "cow_goat_hen_pig_crab"],
  ["cow goat hen pig crab seal", "cow_goat_hen_pig_crab_seal", { column: "line" }],
]);

Deno.test("the notice for a lone line tells how to keep it whole", async () => {
  assert.match(await noticeOf("cow goat hen pig crab seal"), /column: "line"/);
});

testForms("what follows a word in brackets or after punctuation is its note", [
  ["penser [qch]\nmanger", "penser=qch manger"],
  ["cloud/////sky\nrain/////wet", "cloud=sky rain=wet"],
  ["cow::moos\nhen::clucks\npig::oinks", "cow=moos hen=clucks pig=oinks"],
  ["cow -> vache\nhen -> poule", "cow=vache hen=poule"],
  ["cow=vache\nhen=poule\npig=cochon", "cow=vache hen=poule pig=cochon"],
  ["cow\nhen\tclucks\npig\nox", "cow hen=clucks pig ox"],
  ["and/or\ncow\nhen", "and/or cow hen"],
  ["yo-yo\nx-ray\nt-shirt", "yo-yo x-ray t-shirt"],
]);

testForms("Anki's settings are obeyed", [
  ["#separator:Semicolon\n#html:true\n<b>cow</b>;moos<br>loudly", "cow=moos_loudly"],
  ['#separator:tab\n#guid column:1\n#notetype column:2\n"#a1"\tBasic\tcow\tmoos', "cow=moos"],
  ["#separator:comma\n#deck column:1\nFarm,cow\nFarm,goat\nSea,crab\nSea,seal", TWO],
  ["#separator:Pipe\n#columns:Front|Back\n#tags column:3\ncow|moos|farm", "cow=moos"],
]);

Deno.test("an .aff file bars stems, however it writes its flags", async () => {
  for (
    const [affix, barred, free] of [
      ["NEEDAFFIX x", "Ax", "A"],
      ["FLAG long\nFORBIDDENWORD !!", "Aa!!", "A!!a"],
      ["FLAG num\nONLYINCOMPOUND 12", "1,12", "112"],
      ["AF 2\nAF A\nAF Ax\nNEEDAFFIX x", "2", "1"],
    ]
  ) {
    const options = { name: "a.dic", affix: toBytes(affix) };
    assert.equal(await synopsisOf(`2\ncow/${free}\nhors/${barred}`, options), "cow", affix);
  }
});

Deno.test("gzip members and an ArrayBuffer are read", async () => {
  const members = concatBytes(["cow\n", "", "go", "at\n"].map((text) => gzipSync(text)));
  assert.equal(synopsis(await readWordList(members.slice().buffer)), "cow goat");
  await assert.rejects(readWordList(members.subarray(0, -6)), /damaged/);
});

Deno.test("a file of words that gives none is refused, and one without words is empty", async () => {
  for (const text of ["Word,Clue\n,it moos", "[1, 2]", `${"a".repeat(200)}\n`]) {
    await assert.rejects(readWordList(text), { code: "no-words" }, text);
  }
  for (const text of ["# nothing yet\n", "Pets:\n", "Theme,Word,Clue\n"]) {
    assert.equal([...(await readWordList(text)).entries].length, 0, text);
  }
});
