package org.verbena.compatibility.meaning;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.verbena.english.Words;

/** The broad kinds of thing. One thing is seldom of two kinds. Like kinds stand together, so that a run is a group. */
public enum Kind {
    PERSON,
    ORGANISATION,
    ANIMAL,
    PLANT,
    BODY,
    REGION,
    LANDFORM,
    BUILDING,
    VEHICLE,
    DEVICE,
    GOODS,
    FOOD,
    SUBSTANCE,
    WORK,
    DOCUMENT,
    SOFTWARE,
    EVENT,
    ACTIVITY,
    CONDITION,
    QUALITY,
    QUANTITY,
    TIME,
    IDEA;

    /** The kinds that a run of words names, each word a kind or a group of kinds. */
    static Set<Kind> parse(String names) {
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        for (String name : Words.split(names)) {
            kinds.addAll(
                    switch (name) {
                        case "agent" -> EnumSet.of(PERSON, ORGANISATION);
                        case "living" -> EnumSet.of(PERSON, ANIMAL, PLANT);
                        case "place" -> EnumSet.range(REGION, BUILDING);
                        case "artefact" -> EnumSet.range(VEHICLE, GOODS);
                        case "product" -> EnumSet.of(VEHICLE, DEVICE, GOODS, FOOD, SOFTWARE);
                        case "physical" -> parse("living body place artefact food substance");
                        case "info" -> EnumSet.range(WORK, SOFTWARE);
                        case "happening" -> EnumSet.of(EVENT, ACTIVITY);
                        case "any" -> EnumSet.allOf(Kind.class);
                        default -> EnumSet.of(valueOf(name.toUpperCase(Locale.ROOT)));
                    });
        }
        return kinds;
    }
}
