/** Words of the built-in list that no newspaper would print in a grid, though none is offensive. Model-labelled. */
const GRIM = `
  abortion autism bestial bimbo bordello brothel cocaine condom crotch defecate enema erection
  excrement faeces fecal feces fetish flasher fondle genital genocide heroin herpes hooker hymen
  incest jihad knocker lunatic lynch molest mucus nipple nonce orgy pee pervert pimp puke
  queer racism racist rapine rectal rectum shag slave snot suicide syphilis teat terrorist tumor
  urinal urinate urine uteri uterus vomit`;

/** Forms that a spelling checker allows, and nobody writes. */
const ODD = `
  abler apter aptest awfuller badder baddest bani cis crueller deader deadest directer dis ems evener
  exacter goldener hes hos inaner initio ins mas mes offs ohs pas pis sedater sedatest sheller shes sics
  staider staidest stater timider ups weer weest yeses`;

export function unfitWords(): string[] {
  const grim = GRIM.trim().split(/\s+/);
  return [...grim, ...grim.map((word) => `${word}s`), ...ODD.trim().split(/\s+/)];
}
