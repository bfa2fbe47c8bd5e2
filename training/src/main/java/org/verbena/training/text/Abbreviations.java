package org.verbena.training.text;

import java.util.Set;
import java.util.regex.Pattern;
import org.verbena.english.Words;

/** Words whose full stop is their own, and need not end a sentence. */
final class Abbreviations {
    private static final Pattern INITIALS = Pattern.compile("(\\p{L}\\.-?){1,8}");

    private static final Set<String> SHORT_FORMS = Words.setOf("""
            Mr Mrs Ms Messrs Mme Mlle Dr Drs Prof Rev Revd Fr Msgr Hon Rt Sr Jr Snr Jnr Esq Pres Gov Sen Rep Supt Insp
            Gen Col Lt Lieut Capt Cpt Maj Sgt Cpl Pvt Adm Brig Cdr Cmdr Ph.D D.Phil B.Sc M.Sc LL.B LL.D LL.M
            St Sts Ste Mt Mts Ft Pt Ave Blvd Rd Hwy Rte Sq Ln Bldg Apt Twp Dist Prov
            Inc Ltd Co Corp Cos Bros Pty Pte Plc Mfg Assn Assoc Dept Univ Inst Govt Intl Natl Soc Acad
            Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec
            No Nos Op Vol Vols Fig Figs Ch Chap Sec Eq Ed Eds Ref
            vs ca cf al etc approx est no nos op vol pp fig ed eds viz fl lit pron abbr pop var subsp ssp sp spp syn
            feat ft sq mi lb lbs oz incl""");

    /** These have a capital only at the start of a sentence. */
    private static final Pattern SENTENCE_OPENER = Pattern.compile(
            "(He|She|It|They|We|His|Her|Its|Their|The|This|These|That|There|An?|In|On|At|As|After|Since|When|However),? ");

    /** These end a name, so another name with its own verb starts a sentence: "… by Rook Inc. Holt is …". */
    private static final Set<String> NAME_ENDINGS = Words.setOf("Inc. Ltd. Corp. Plc. Jr. Sr. Esq. etc.");

    private static final Pattern NAME_AND_VERB = Pattern.compile("(\\p{Lu}\\p{L}++ ){1,3}(is|was|has|had) ");

    private Abbreviations() {}

    static boolean contains(String word) {
        return word.endsWith(".")
                && (SHORT_FORMS.contains(word.substring(0, word.length() - 1))
                        || INITIALS.matcher(word).matches());
    }

    /** Whether the text after an abbreviation is plainly a new sentence, as in "… of Rook Inc. She left in May". */
    static boolean isFollowedBySentence(String abbreviation, String text, int next) {
        return SENTENCE_OPENER.matcher(text).region(next, text.length()).lookingAt()
                || (NAME_ENDINGS.contains(abbreviation)
                        && NAME_AND_VERB
                                .matcher(text)
                                .region(next, text.length())
                                .lookingAt());
    }
}
