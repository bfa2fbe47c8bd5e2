package org.verbena.store.loading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.SchemaProperties;
import org.verbena.store.loading.InputRequest.Mode;

/**
 * Runs random edits, moves, forgets, updates, uploads, reloads, compactions and restores on a real store, and on a model
 * made of sets. Each statement has a predicate of its own, by which the model knows it.
 */
class RdfLoadModelIT {
    private static final int STEPS = 30;

    /** Each statement in its spellings. The one at index i has the predicate :g{i}. */
    private static final List<List<String>> GROUND = List.of(
            List.of(":s %s :o ."),
            List.of(":s %s 1 .", ":s %s 01 .", ":s %s +1 ."),
            List.of(":s %s true .", ":s %s '1'^^xsd:boolean ."),
            List.of(":s %s 12.50 ."),
            List.of(":s %s 18446744073709551617 ."),
            List.of(":s %s 1.50e0 ."),
            List.of(":s %s '2001-02-03T04:05:06+01:00'^^xsd:dateTime ."),
            List.of(":s %s 'ill-formed'^^xsd:integer ."),
            List.of(":s %s 'colour'@en-GB .", ":s %s 'colour'@en-gb ."),
            List.of(":s %s 'نص\\n😀'@ar--rtl ."),
            List.of(":s %s 'plain' .", ":s %s 'plain'^^xsd:string ."),
            List.of(":s %s <<( :a :b 07 )>> ."),
            List.of("GRAPH :named { :s %s :o }"));

    /** Each has three statements, with the predicates :b{file}_{index}_0 to 2. */
    private static final List<List<String>> BLANK = List.of(
            List.of(":s %1$s [ %2$s 1 ; %3$s [] ] .", "_:n%4$s %3$s [] ; %2$s 01 . :s %1$s _:n%4$s ."),
            List.of("_:a%4$s %1$s _:b%4$s . _:b%4$s %2$s _:c%4$s . _:c%4$s %3$s _:a%4$s ."),
            List.of("_:g%4$s %1$s 3.00 . GRAPH _:g%4$s { :s %2$s :o } GRAPH :named { :s %3$s _:g%4$s }"),
            List.of("_:t%4$s %1$s :o . :s %2$s <<( _:t%4$s :p [] )>> . _:t%4$s %3$s _:t%4$s ."));

    @Property(tries = 6, shrinking = ShrinkingMode.OFF)
    void theStoreHoldsWhatTheModelDoes(@ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory("verbena-model");
        try (Run run = new Run(folder, new Random(seed))) {
            for (int i = 0; i < STEPS; i++) {
                run.step();
            }
        } finally {
            Folders.delete(folder);
        }
    }

    private static final class SourceFile {
        private final int number;
        private Path path;
        private Set<String> onDisk = Set.of();
        private Set<String> recorded = Set.of();
        private boolean known;

        SourceFile(int number, Path path) {
            this.number = number;
            this.path = path;
        }
    }

    private static final class Run implements AutoCloseable {
        private final Path folder;
        private final Random random;
        private final List<SourceFile> files;
        private final Set<String> data = new HashSet<>();
        private final Set<String> foreign = new HashSet<>();
        private final List<String> history = new ArrayList<>();
        private final LoadingStore store;

        Run(Path folder, Random random) {
            this.folder = folder;
            this.random = random;
            this.files = IntStream.range(0, 3)
                    .mapToObj(i -> new SourceFile(i, folder.resolve(i + ".trig")))
                    .toList();
            for (SourceFile file : files) {
                edit(file);
                file.known = true;
                file.recorded = file.onDisk;
                data.addAll(file.onDisk);
            }
            this.store = LoadingStore.create(
                    folder.resolve("store"),
                    files.stream().map(file -> file.path).toArray(Path[]::new));
        }

        void step() throws IOException {
            SourceFile file = pick(files);
            int choice = random.nextInt(20);
            history.add("step " + choice + " on file " + file.number);
            switch (choice) {
                case 0, 1, 2, 3, 4, 5 -> {
                    edit(file);
                    if (random.nextBoolean()) {
                        edit(pick(files));
                    }
                    build(Mode.DIFFERENCE, List.of());
                }
                case 6 -> {
                    Files.deleteIfExists(file.path);
                    build(Mode.DIFFERENCE, List.of());
                }
                case 7 -> move(file);
                case 8, 9 -> build(Mode.DIFFERENCE, file.known ? List.of(file) : List.of());
                case 10, 11, 12 -> insert(random.nextInt(GROUND.size()));
                case 13, 14, 15 -> delete();
                case 16 -> upload(file);
                case 17 -> build(Mode.RELOAD, List.of());
                case 18 -> store.store().database().compact(Progress.SILENT);
                default -> store.restoreTo(folder.resolve("restored" + history.size()));
            }
            assertThat(store.predicates()).as("%s", history).containsExactlyInAnyOrderElementsOf(data);
            assertStructuresHoldTogether();
        }

        /** Keeps most of what the file had, in a new order and new spellings. */
        private void edit(SourceFile file) {
            Set<String> statements = new TreeSet<>();
            List<String> lines = new ArrayList<>();
            for (int i = 0; i < GROUND.size(); i++) {
                if (isKept(file, "g" + i)) {
                    statements.add("g" + i);
                    lines.add(pick(GROUND.get(i)).formatted(":g" + i));
                }
            }
            for (int i = 0; i < BLANK.size(); i++) {
                String name = "b" + file.number + "_" + i + "_";
                if (isKept(file, name + 0)) {
                    statements.addAll(List.of(name + 0, name + 1, name + 2));
                    lines.add(pick(BLANK.get(i)).formatted(":" + name + 0, ":" + name + 1, ":" + name + 2, i));
                }
            }
            Collections.shuffle(lines, random);
            file.onDisk = statements;
            LoadingStore.write(file.path, "# File " + file.number + "\n" + String.join("\n", lines));
        }

        private boolean isKept(SourceFile file, String statement) {
            return random.nextInt(10) < (file.onDisk.contains(statement) ? 7 : 3);
        }

        private void move(SourceFile file) throws IOException {
            if (Files.exists(file.path)) {
                file.path = Files.move(file.path, folder.resolve("moved" + history.size() + ".trig"));
                build(Mode.DIFFERENCE, List.of());
            }
        }

        private void insert(int index) {
            store.update("INSERT DATA { " + pick(GROUND.get(index)).formatted(":g" + index) + " }");
            data.add("g" + index);
        }

        private void delete() {
            if (!data.isEmpty()) {
                String statement = pick(List.copyOf(new TreeSet<>(data)));
                store.update("DELETE WHERE { ?s :%1$s ?o } ; DELETE WHERE { GRAPH ?g { ?s :%1$s ?o } }"
                        .formatted(statement));
                data.remove(statement);
            }
        }

        private void upload(SourceFile file) throws IOException {
            if (file.known && Files.exists(file.path)) {
                Path batch = store.store().uploadsFolder().resolve(Integer.toString(history.size()));
                store.build(
                        Mode.UPLOAD,
                        Files.copy(file.path, Files.createDirectories(batch).resolve("copy.trig")));
                file.recorded.stream().filter(data::add).forEach(foreign::remove);
            }
        }

        /** Names each file that is there and not forgotten now, so a forgotten one comes back with the next build. */
        private void build(Mode mode, List<SourceFile> forget) {
            List<SourceFile> named = files.stream()
                    .filter(file -> Files.exists(file.path) && !forget.contains(file))
                    .toList();
            if (mode == Mode.RELOAD && named.isEmpty()) {
                return;
            }
            Set<String> dataBefore = Set.copyOf(data);
            Set<String> statedBefore = stated();
            for (SourceFile file : named) {
                for (String statement : file.onDisk) {
                    if (file.recorded.contains(statement)) {
                        continue;
                    }
                    if (data.add(statement)) {
                        foreign.remove(statement);
                    } else if (dataBefore.contains(statement) && !statedBefore.contains(statement)) {
                        foreign.add(statement);
                    }
                }
                file.recorded = file.onDisk;
                file.known = true;
            }
            for (SourceFile file : forget) {
                file.recorded = Set.of();
                file.known = false;
            }
            Set<String> stated = stated();
            data.removeIf(each -> statedBefore.contains(each) && !stated.contains(each) && !foreign.contains(each));
            foreign.retainAll(stated);
            if (mode == Mode.RELOAD) {
                data.clear();
                data.addAll(stated);
                foreign.clear();
            }

            String summary = store.build(new InputRequest(
                    Map.of(InputKind.RDF, paths(named)), paths(forget), null, null, SchemaProperties.NONE, mode, true));

            long came = data.stream().filter(each -> !dataBefore.contains(each)).count();
            long went = dataBefore.stream().filter(each -> !data.contains(each)).count();
            if (came + went > 0) {
                assertThat(summary)
                        .as("%s", history)
                        .containsPattern("Added " + came + " statements? and removed " + went + " statement");
            }
        }

        private Set<String> stated() {
            return files.stream().flatMap(file -> file.recorded.stream()).collect(Collectors.toSet());
        }

        /** A structure that has all its statements is still one piece, and joined to no other. */
        private void assertStructuresHoldTogether() {
            Map<String, List<Quad>> byName = store.data().stream()
                    .filter(BlankStructure::hasBlankNode)
                    .collect(Collectors.groupingBy(
                            quad -> quad.getPredicate().getLocalName().replaceFirst("_\\d$", "")));
            byName.values().stream()
                    .filter(quads -> quads.size() == 3)
                    .forEach(quads -> assertThat(BlankStructure.allIn(quads)).hasSize(1));
            assertThat(BlankStructure.allIn(
                            byName.values().stream().flatMap(List::stream).toList()))
                    .hasSizeGreaterThanOrEqualTo(byName.size());
        }

        private static List<Path> paths(List<SourceFile> files) {
            return files.stream().map(file -> file.path).toList();
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        @Override
        public void close() {
            store.close();
        }
    }
}
