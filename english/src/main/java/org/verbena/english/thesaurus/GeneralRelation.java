package org.verbena.english.thesaurus;

import java.util.List;
import java.util.Set;
import org.verbena.english.Kind;
import org.verbena.english.phrase.Wording;

/**
 * One line of the thesaurus.
 *
 * @param names what a property of this relation may be called, the usual name first
 * @param same the wordings that are true of every instance, the usual one first
 * @param narrower those that are true of only some
 * @param objects empty if the object is always a value
 * @param values empty if the object is always an entity
 */
public record GeneralRelation(
        List<String> names,
        List<Wording> same,
        List<Wording> narrower,
        Set<Kind> subjects,
        Set<Kind> objects,
        Set<ValueKind> values) {}
