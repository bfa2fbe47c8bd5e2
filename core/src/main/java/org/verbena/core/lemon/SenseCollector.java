package org.verbena.core.lemon;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Decision;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;

/** Collects the senses that a reader finds and the ones it skips, with the same checks for every file format. */
final class SenseCollector {
    private static final int MAX_MENTION_LENGTH = 200;

    private final List<Sense> senses = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();

    /** Braces would be taken for a template's slots, and U+FFFD is what is left of bytes in another encoding. */
    static boolean isUsable(String text) {
        return !text.isBlank()
                && text.length() <= Decision.LONGEST_PHRASE
                && !StringUtils.containsAny(text, "{s}", "{o}", "\uFFFD")
                && !LemonLiterals.UNWRITABLE.matcher(text).find();
    }

    void add(Node property, Wording wording, double score, String what) {
        if (!Ontology.isTerm(property)) {
            skip(Reason.NO_PROPERTY, what);
        } else if (!isUsable(wording.phrase().text())) {
            skip(Reason.NO_PHRASE, what);
        } else {
            senses.add(new Sense(property, wording.phrase(), wording.usage(), score, Evidence.NONE));
        }
    }

    void skip(Reason reason, String what) {
        skipped.add(new Skipped(reason, LemonLiterals.writable(StringUtils.abbreviate(what, MAX_MENTION_LENGTH))));
    }

    ReadLexicon result() {
        return new ReadLexicon(List.copyOf(senses), List.copyOf(skipped));
    }
}
