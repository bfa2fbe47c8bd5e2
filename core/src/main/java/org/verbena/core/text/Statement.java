package org.verbena.core.text;

import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Templates;

/**
 * One way to say a triple.
 *
 * @param clause has both ends of the triple filled in
 * @param sense the lexicon's sense that the clause was made from; null where grammar alone made it, as for a type
 * @param score the sense's score, or 1 without a sense
 */
public record Statement(Clause clause, @Nullable Sense sense, double score) {
    public String sentence() {
        return Realiser.sentence(clause);
    }

    /** The sense's template as the lexicon has it; without a sense, the sentence with {s} and {o} in it. */
    public String template() {
        return sense == null ? Realiser.template(clause) : Templates.of(sense.phrase(), sense.usage());
    }
}
