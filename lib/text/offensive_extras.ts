import type { LanguageCode } from "./languages.ts";

/**
 * Words that `offensive.json` lacks, and that no teacher wants to find in a grid. Model-labelled.
 * That file cannot grow, since recorded games depend on it. A word that holds a listed one, as
 * `putas` holds `puta`, needs no entry.
 */
export const EXTRA_WORDS: Partial<Record<LanguageCode, string>> = {
  en: `
    bellend choad chode fap gooch incel jizz kys minge nonce nudes paedo pedo poof prick queef
    schlong spaz spunk thot tosser tranny`,
  fr: `
    anus baise baisé bamboula bâtard bicot biffle bifle bite bougnoul branle burne cahba chiant
    chibre chie chieur chiotte chnek couille couillon crétin crisse crotte débile encule fdp fesse
    fion fiotte foufoune foune foutu garce gland gode gogol idiot lopette mongol nibard nichon
    nique ntm orgasme orgie partouze pénis pétasse pète pine pisse porno pouf prout salop schleu
    schnek sein sexe sperme tabarnak tafiole tarlouze taspé tepu téton teub vagin viol vulve
    youpin zboub zeub zob`,
  de: `
    anus blasen bordell bums busen depp dirne eichel furz geil hitler hoden hure idiot kack kanacke
    kotze luder mongo nazi nutten orgie pisse poppe puff pups sau scheide scheiß schiss schwanz
    schwul sperma spast strapse titte trottel tunte tussi vagina vögle vulva wichs wixer zigeuner`,
  es: `
    ano boludo cabrona caga cago cagón capullo cerote chichi chinga chingo chocha chocho chucha
    chupa cipote cojón cojudo coña concha condón crica cuca culear culero culiao estúpida estúpido
    folla furcia golfa guarra güebo güevón hostia huevón joda jode jodida jodido joto lefa mamar
    mamón maraco mayate meada mear meco minga moco nalga negrata ojete orgasmo orgía orto paja
    pajero panocha pelotudo pendeja pene picha pija pijo pinga pito polla porno poronga poto
    puñeta puto seno sorete subnormal sudaca tarado teta tetona tonta tonto trolo vagina violar
    zorra`,
  pl: `
    bzykać cipe cipka cipki cipo cipy ciot ciul cwel dupą dupe dupie dupo dupsko dupy dymać dziwk
    gnój gnojek gówn idiota jeb kretyn kupa kurew kurw lesba menda odbyt orgazm orgia pedał penis
    picza pierd pizd porno pochwa rucha rzyg seks sika siki sperma sra suce suki suko szcza szmata
    wagina zdzira`,
  ru: `
    анус бздеть вагина гавно гей гнида говн гомик дебил дрист дроч дура еба ебе ебёт ебля ебу ёбн
    елда жид жоп залупа идиот кака конча курва лох минет моча мразь мудил негр оргазм падла педик
    пенис перд пидар пизд писька писюн попа порно сволочь сиськ сперма срака сран ссака суке сукин
    суку сучара сучка титьки трах ублюдок урод хач хуё хуи хую целка член чмо чурка шалава`,
};
