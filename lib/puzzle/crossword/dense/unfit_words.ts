/** Words of the built-in list that no newspaper would print in a grid, though none is offensive. Model-labelled. */
const GRIM = `
  abortion autism bestial bimbo bordello brothel cocaine condom crotch defecate enema erection
  excrement faeces fecal feces fetish flasher fondle genital genocide heroin herpes hooker hymen
  incest jihad knocker leper lunatic lynch massacre massacred molest mucus nipple nonce orgy ovaries
  ovary pee pervert pimp puke queer racism racist rapine rectal rectum retch retched retches
  retching scrota shag slave snot sod suicide syphilis teat terrorist tumor urinal urinate urine
  uteri uterus vomit`;

/** Forms that a spelling checker allows, and nobody writes. */
const ODD = `
  abler aliened aliening ancienter ancientest apter aptest awfuller badder baddest bani cis conciser
  concisest crueller deader deadest deceases deceasing dev dieresis directer dis ems encoring evener
  exacter geed geeing goldener hes hos inaner initio ins mas mes offs ohs pas perter pertest pis rec
  sedater sedatest serer serest sheller shes sics staider staidest stater timider tobaccos untruer
  untruest ups weer weest wive wived wiving yeses yous`;

export function unfitWords(): string[] {
  const grim = GRIM.trim().split(/\s+/);
  return [...grim, ...grim.map((word) => `${word}s`), ...ODD.trim().split(/\s+/)];
}
