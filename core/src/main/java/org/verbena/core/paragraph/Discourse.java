package org.verbena.core.paragraph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.paragraph.Fact.Role;
import org.verbena.core.paragraph.Paragraph.Passage;
import org.verbena.core.paragraph.Referents.Referent;
import org.verbena.english.Animacy;
import org.verbena.english.clause.Coordination;
import org.verbena.english.clause.Predication;
import org.verbena.english.clause.Predication.Construction;
import org.verbena.english.clause.Slot;
import org.verbena.store.Cancellation;

/**
 * Puts one paragraph's facts into sentences. It takes one topic at a time, and then the entities that were named on the
 * way. An entity of which little is said gets a relative clause instead.
 */
final class Discourse {
    /** The most that a sentence says of its topic, as {@link Message#weight} counts. */
    private static final int SENTENCE_WEIGHT = 3;

    private static final int RELATIVE_WEIGHT = 2;
    private static final int RELATIVE_DEPTH = 2;
    private static final int FARTHEST_MOVE = 5;

    private final Aggregation aggregation;
    private final Referents referents;

    private final Map<Node, List<Role>> roles = new HashMap<>();
    private final Map<Node, Referent> known = new HashMap<>();
    private final Map<Node, List<Message>> unsaid = new LinkedHashMap<>();
    private final List<Passage> sentences = new ArrayList<>();

    /** The subject of the last sentence, if a pronoun can only mean it. */
    private @Nullable Node centre;

    Discourse(Aggregation aggregation, Referents referents) {
        this.aggregation = aggregation;
        this.referents = referents;
    }

    /** Called once. Ties are broken by the order of the facts. */
    List<Passage> write(List<Fact> facts) {
        for (Fact fact : facts) {
            for (Slot slot : Slot.values()) {
                roles.computeIfAbsent(fact.node(slot), each -> new ArrayList<>())
                        .add(new Role(fact, slot));
            }
        }
        Map<Node, List<Role>> byTopic = byTopic(facts);
        byTopic.forEach((topic, said) -> unsaid.put(topic, aggregation.messages(said)));
        Deque<Node> topics = new ArrayDeque<>(openers(byTopic));
        while (!topics.isEmpty()) {
            Node topic = topics.pop();
            List<Message> messages = unsaid.remove(topic);
            if (messages != null) {
                int start = sentences.size();
                say(topic, messages);
                List<Node> named = sentences.subList(start, sentences.size()).stream()
                        .flatMap(sentence -> sentence.facts().stream())
                        .flatMap(fact -> Stream.of(fact.node(Slot.SUBJECT), fact.node(Slot.OBJECT)))
                        .filter(unsaid::containsKey)
                        .toList();
                for (int i = named.size() - 1; i >= 0; i--) {
                    topics.push(named.get(i));
                }
            }
        }
        return List.copyOf(sentences);
    }

    /** A fact is about its subject, unless that has no other fact and the clause starts from an object that has. */
    private Map<Node, List<Role>> byTopic(List<Fact> facts) {
        Map<Node, List<Role>> byTopic = new LinkedHashMap<>();
        for (Fact fact : facts) {
            Node object = fact.node(Slot.OBJECT);
            boolean turned = !fact.clause().isForward()
                    && !object.isLiteral()
                    && rolesOf(fact.node(Slot.SUBJECT)).size() == 1
                    && rolesOf(object).size() > 1;
            Slot topic = turned ? Slot.OBJECT : Slot.SUBJECT;
            byTopic.computeIfAbsent(fact.node(topic), each -> new ArrayList<>()).add(new Role(fact, topic));
        }
        return byTopic;
    }

    /** All topics. Those that no other topic leads to come first, and then those with the most facts. */
    private List<Node> openers(Map<Node, List<Role>> byTopic) {
        Comparator<Map.Entry<Node, List<Role>>> ledTo = Comparator.comparing(
                topic -> rolesOf(topic.getKey()).size() > topic.getValue().size());
        return byTopic.entrySet().stream()
                .sorted(ledTo.thenComparing(topic -> -topic.getValue().size()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void say(Node topic, List<Message> inOrder) {
        Referent referent = referent(topic);
        List<Message> messages = referent.pronoun() == null ? withAsidesPlaced(inOrder) : inOrder;
        for (int start = 0; start < messages.size(); ) {
            Cancellation.check();
            int end = endOfSentence(messages, start, referent);
            List<Message> parts = messages.subList(start, end);
            List<Fact> facts = new ArrayList<>();
            Coordination sentence = coordinate(referent, parts, RELATIVE_DEPTH, facts);
            sentences.add(new Passage(sentence.sentence(!topic.equals(centre)), List.copyOf(facts)));
            // Rivals are costly to look for, and matter only if the topic goes on.
            boolean goesOn = end < messages.size()
                    && referent.pronoun() != null
                    && messages.get(end - 1).callsTopicAs(messages.get(end));
            centre = goesOn && staysCentral(referent, parts, sentence, messages.get(end)) ? topic : null;
            start = end;
        }
    }

    /**
     * Without a pronoun, each possessive that is no aside repeats the name. So a predicate moves up a little to follow
     * two of them, unless it ends a life.
     */
    private static List<Message> withAsidesPlaced(List<Message> inOrder) {
        List<Message> messages = new ArrayList<>(inOrder);
        int possessives = 0;
        for (int i = 0; i < messages.size(); i++) {
            if (possessives == RELATIVE_WEIGHT) {
                List<Message> ahead = messages.subList(i, Math.min(messages.size(), i + FARTHEST_MOVE));
                ahead.stream()
                        .filter(message -> message.is(Construction.PREDICATE) && !message.endsLife())
                        .findFirst()
                        .ifPresent(predicate -> Collections.rotate(ahead.subList(0, ahead.indexOf(predicate) + 1), 1));
                possessives = 0;
            }
            possessives = messages.get(i).is(Construction.POSSESSIVE) ? possessives + 1 : 0;
        }
        return messages;
    }

    /** A sentence ends where it is full, or at a value that a relative clause will follow. */
    private int endOfSentence(List<Message> messages, int start, Referent referent) {
        int main = referent.pronoun() == null ? afterAsides(messages, start) : start;
        if (main > start) {
            return main + 1;
        }
        int weight = messages.get(start).weight();
        int end = start + 1;
        // Four short messages are better as two and two than as three and one.
        int room = messages.size() - start == SENTENCE_WEIGHT + 1 ? SENTENCE_WEIGHT - 1 : SENTENCE_WEIGHT;
        for (; end < messages.size(); end++) {
            Message last = messages.get(end - 1);
            Message next = messages.get(end);
            weight += next.weight();
            boolean unclear = next.is(Construction.POSSESSIVE) && isRivalled(referent, messages.subList(start, end));
            boolean afterTurn = last.predication().construction()
                    != messages.get(start).predication().construction();
            if (weight > room
                    || unclear
                    || afterTurn
                    || !mayAdjoin(last, next)
                    || !Coordination.canJoin(last.predication(), next.predication(), referent.pronoun())) {
                break;
            }
        }
        return end;
    }

    /** The predicate after a few possessives, which can be said as asides to it; {@code start} if there is none. */
    private int afterAsides(List<Message> messages, int start) {
        int next = start;
        while (next < Math.min(start + RELATIVE_WEIGHT, messages.size() - 1)
                && messages.get(next).is(Construction.POSSESSIVE)
                && mayAdjoin(messages.get(next), messages.get(next + 1))) {
            next++;
        }
        return messages.get(next).is(Construction.PREDICATE) ? next : start;
    }

    private boolean mayAdjoin(Message first, Message second) {
        return first.callsTopicAs(second) && !first.holdsText() && !second.holdsText() && !leadsOn(first);
    }

    /** Takes what is said of the last value as a relative clause, if it fits in one. Adds all the facts to the list. */
    private Coordination coordinate(Referent topic, List<Message> parts, int depth, List<Fact> facts) {
        parts.forEach(part -> part.roles().forEach(role -> facts.add(role.fact())));
        Message last = parts.get(parts.size() - 1);
        Coordination relative = null;
        if (depth > 0 && leadsOn(last)) {
            List<Message> about = unsaid.getOrDefault(last.lastValue(), List.of());
            unsaid.remove(last.lastValue());
            relative = coordinate(referent(last.lastValue()), about, about.size() == 1 ? depth - 1 : 0, facts);
        }
        return new Coordination(predications(parts), topic.animacy(), topic.pronoun(), relative);
    }

    private boolean leadsOn(Message message) {
        List<Message> about = unsaid.get(message.lastValue());
        return about != null
                && about.size() <= RELATIVE_WEIGHT
                && message.predication().endsInOneValue()
                && about.stream().allMatch(each -> !each.holdsText() && message.endsInTopicOf(each))
                && Coordination.canBeRelative(
                        predications(about), referent(message.lastValue()).animacy());
    }

    /** After "Its capital is Berlin" or ", which lies in Germany", "it" could be either. A parallel "its" is clear. */
    private boolean staysCentral(Referent topic, List<Message> parts, Coordination sentence, Message next) {
        Construction ending = parts.get(parts.size() - 1).predication().construction();
        boolean displaced = switch (ending) {
            case PREDICATE -> false;
            case POSSESSIVE ->
                next.predication().construction() != ending
                        && parts.get(parts.size() - 1).values().anyMatch(value -> mayShare(topic, value));
            case OBJECT, VERBATIM -> true;
        };
        for (Coordination relative = sentence.relative(); relative != null; relative = relative.relative()) {
            displaced |= relative.animacy() == topic.animacy() || relative.animacy() == Animacy.UNKNOWN;
        }
        return !displaced && !isRivalled(topic, parts);
    }

    /** Whether a value might take the topic's pronoun. */
    private boolean mayShare(Referent topic, Node value) {
        if (value.isLiteral()) {
            return false;
        }
        Animacy animacy = referent(value).animacy();
        return animacy == topic.animacy() || animacy == Animacy.UNKNOWN;
    }

    private boolean isRivalled(Referent topic, List<Message> said) {
        return topic.pronoun() != null
                && said.stream()
                        .flatMap(Message::values)
                        .anyMatch(value -> !value.isLiteral() && referents.rivals(topic, value, () -> referent(value)));
    }

    private Referent referent(Node entity) {
        return known.computeIfAbsent(entity, each -> referents.of(each, rolesOf(each)));
    }

    private List<Role> rolesOf(Node node) {
        return roles.getOrDefault(node, List.of());
    }

    private static List<Predication> predications(List<Message> messages) {
        return messages.stream().map(Message::predication).toList();
    }
}
