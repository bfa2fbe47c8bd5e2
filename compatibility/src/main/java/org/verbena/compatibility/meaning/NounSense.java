package org.verbena.compatibility.meaning;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Synset;

/**
 * One WordNet meaning of a noun.
 *
 * @param lineage the ids of its synset and of all above it
 */
public record NounSense(int id, int[] lineage, Kinds kinds) {
    /** WordNet's lexicographer files, and after a slash a synset that marks off a part of one. */
    private static final Map<String, Kinds> KINDS = table("""
            person: person
            organisation: group/social group, group/people
            animal plant: group/biological group
            animal: animal
            plant: plant
            body: body
            region: location
            landform: object
            building: artifact/structure, artifact/way, artifact/facility, artifact/establishment
            vehicle: artifact/conveyance
            device: artifact/device, artifact/equipment, artifact/implement, artifact/system
            goods: artifact
            food: food
            substance: substance, artifact/drug, artifact/fabric, artifact/building material, object/particle
            work: artifact/creation, communication/music, communication/show, communication/literary composition
            work: communication/dramatic composition
            document: communication
            software: communication/software
            event: event, group/meeting, act/military action
            activity: act, process
            event condition: phenomenon
            condition: state, feeling
            quality: attribute, shape
            quantity: quantity, possession, relation/magnitude relation
            time: time
            idea: cognition, motive, relation, group, communication/language""");

    static NounSense of(Synset synset) {
        Set<Synset> lineage = new LinkedHashSet<>();
        climb(synset, lineage);
        String file = StringUtils.substringAfter(synset.lexicographerFile(), '.');
        Kinds kinds = lineage.stream()
                .map(above -> file + "/" + above.words().get(0))
                .filter(KINDS::containsKey)
                .findFirst()
                .map(KINDS::get)
                .orElse(KINDS.getOrDefault(file, Kinds.ANY));
        return new NounSense(synset.id(), lineage.stream().mapToInt(Synset::id).toArray(), kinds.asChances());
    }

    /** Whether this is the other meaning, or a kind of it. */
    public boolean isUnder(NounSense other) {
        return ArrayUtils.contains(lineage, other.id);
    }

    private static void climb(Synset synset, Set<Synset> lineage) {
        if (lineage.add(synset)) {
            synset.hypernyms().forEach(above -> climb(above, lineage));
        }
    }

    private static Map<String, Kinds> table(String lines) {
        Map<String, Kinds> table = new HashMap<>();
        lines.lines().map(line -> line.split(": ", 2)).forEach(line -> {
            for (String place : StringUtils.splitByWholeSeparator(line[1], ", ")) {
                table.put(place, Kinds.of(Kind.parse(line[0])));
            }
        });
        return Map.copyOf(table);
    }
}
