package org.verbena.english.clause;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Identifiers;
import org.verbena.english.Nouns;
import org.verbena.english.Words;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.NounPhrase.Form;
import org.verbena.english.clause.NounPhrase.GrammaticalNumber;

/** The grammar of names: which take "the", which are plural, and which are only common nouns. */
public final class Names {
    /** Groups of islands and mountains, which take "the" and a plural verb. */
    private static final Set<String> PLURAL = Words.setOf("""
            Alps Andes Antilles Apennines Appalachians Azores Balkans Carpathians Dolomites Hebrides Highlands Himalayas
            Islands Isles Mountains Olympics Pennines Pyrenees Rockies Urals""");
    /** Whole names that take "the" and a singular verb. */
    private static final Set<String> WITH_THE = Set.of("""
            Antarctic|Arctic|Bahamas|Bronx|Caribbean|Comoros|EU|Gambia|Maldives|Mediterranean|Middle East|Midwest|\
            Netherlands|Philippines|Sahara|Seychelles|U.K.|U.S.|UAE|UK|UN|US|USA|USSR|United Arab Emirates|\
            United Kingdom|United Nations|United States|Vatican|West Indies""".split("\\|"));
    /** Common nouns that give a name "the" when they end it: "the North Sea", "the Labour Party". */
    private static final Set<String> LAST = Words.setOf("""
            Administration Agency Archipelago Army Assembly Association Authority Award Basin Battalion Brigade Campaign
            Canal Championship Coalition Commission Committee Confederation Conference Congress Corps Council Cup Desert
            Division Dynasty Empire Federation Fleet Force Forces Foundation Front Institute Kingdom League Legion
            Legislature Medal Movement Museum Navy Ocean Offensive Orchestra Organisation Organization Parliament Party
            Peninsula Prize Range Rebellion Regiment Republic Revolution River Sea Senate Society Strait Union War
            dynasty language languages""");
    /** Those that do so only before "of": "the University of Ulm", but "Harvard University". */
    private static final Set<String> BEFORE_OF = Words.setOf("""
            Academy Archdiocese Bank Battle Bay Board Cathedral Church City College Commonwealth County Court Department
            Diocese District Duchy Faculty Government Gulf House Invasion Isle Library Ministry Office Order Principality
            Province School Siege State States Territory Treaty University""");

    private static final Set<String> DETERMINERS = Words.setOf("A An My Our The This Your a an the");

    private Names() {}

    /** A label as an argument of a clause. Its words stay as they are. */
    public static NounPhrase of(String label) {
        List<String> words = Words.split(StringUtils.substringBefore(label, " ("));
        if (words.isEmpty()) {
            return NounPhrase.name(label);
        }
        int of = words.indexOf("of");
        String head = of > 0 ? words.get(of - 1) : Words.last(words);
        boolean common = StringUtils.isAllLowerCase(words.get(0)) && Identifiers.isEnglish(words.get(0));
        boolean plural = PLURAL.contains(head) || (common && Nouns.isPlural(Nouns.head(words)));
        return new NounPhrase(
                takesThe(words, head, of > 0) ? Determiner.DEFINITE : Determiner.NONE,
                label,
                plural ? GrammaticalNumber.PLURAL : GrammaticalNumber.SINGULAR,
                common ? Form.NOUN : Form.NAME);
    }

    private static boolean takesThe(List<String> words, String head, boolean beforeOf) {
        String first = words.get(0);
        if (WITH_THE.contains(Words.join(words))) {
            return true;
        } else if (!PLURAL.contains(head) && !LAST.contains(head) && !(beforeOf && BEFORE_OF.contains(head))) {
            return first.equals("River") && words.size() == 2 && !Identifiers.isEnglish(words.get(1));
        }
        // A comma or colon marks a town or a title: "Fall River, Kansas", "Dune: The Last War".
        List<String> modifiers = words.subList(0, words.indexOf(head));
        boolean plain = modifiers.stream()
                .noneMatch(word -> StringUtils.endsWithAny(word, ",", ":") || DETERMINERS.contains(word));
        return plain
                && !Character.isLowerCase(first.charAt(0))
                && (!first.endsWith("'s") || first.equals("People's"))
                && (words.size() > 1 || PLURAL.contains(head));
    }
}
