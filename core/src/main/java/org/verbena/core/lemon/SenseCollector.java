package org.verbena.core.lemon;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;
import org.verbena.english.phrase.Template;
import org.verbena.ontology.Ontology;

/** Collects what a reader finds in one file and what it skips, with the same checks for every file format. */
final class SenseCollector {
    private static final int MAX_MENTION_LENGTH = 200;
    private static final Pattern NUMBER =
            Pattern.compile("(\\+?(?:\\d{1,30}[.,]?\\d{0,30}|[.,]\\d{1,30})(?:[eE][+-]?\\d{1,3})?) ?(%?)");

    private final String name;
    private final List<Proposal> proposals = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> ignoredColumns = new ArrayList<>();
    private final Set<Node> incomplete = new HashSet<>();

    SenseCollector(String name) {
        this.name = name;
    }

    static void checkText(String text) throws Unusable {
        if (text.isBlank()) {
            throw new Unusable(Reason.NO_PHRASE);
        } else if (text.length() > Decision.LONGEST_PHRASE) {
            throw new Unusable(Reason.TOO_LONG);
        } else if (Decision.isDamaged(text)) {
            throw new Unusable(Reason.DAMAGED);
        }
    }

    /** A score as programs and spreadsheets write it: 0.5, 0,5, 5E-1 or 50%. */
    static BigDecimal score(String text) throws Unusable {
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            BigDecimal score = new BigDecimal(number.group(1).replace(',', '.'))
                    .movePointLeft(number.group(2).isEmpty() ? 0 : 2);
            if (score.compareTo(BigDecimal.ONE) <= 0) {
                return score;
            }
        }
        throw new Unusable(Reason.NO_SCORE);
    }

    static Verdict verdictOf(Optional<BigDecimal> score) {
        return score.filter(value -> value.signum() == 0).isPresent() ? Verdict.REJECTED : Verdict.ACCEPTED;
    }

    void add(Proposal proposal) throws Unusable {
        Decision decision = proposal.decision();
        Template template = decision.usage().template();
        if (!Ontology.isTerm(decision.property())) {
            throw new Unusable(decision.property().isURI() ? Reason.BUILT_IN : Reason.ANONYMOUS);
        } else if (StringUtils.containsAny(decision.phrase().text(), "{s}", "{o}")) {
            throw new Unusable(Reason.NO_SLOTS);
        }
        checkText(decision.phrase().text());
        if (template != null) {
            checkText(template.text());
        }
        proposals.add(proposal.at(mention(proposal.place())));
    }

    void skip(Reason reason, String what) {
        skipped.add(new Skipped(reason, reason == Reason.UNREADABLE ? LemonLiterals.writable(what) : mention(what)));
    }

    void ignoreColumn(String what) {
        ignoredColumns.add(mention(what));
    }

    void markIncomplete(Node property) {
        incomplete.add(property);
    }

    ReadLexicon result() {
        return new ReadLexicon(
                name,
                List.copyOf(proposals),
                List.copyOf(skipped),
                List.copyOf(ignoredColumns),
                Set.copyOf(incomplete));
    }

    private static String mention(String what) {
        return LemonLiterals.writable(StringUtils.abbreviate(what, MAX_MENTION_LENGTH));
    }
}
