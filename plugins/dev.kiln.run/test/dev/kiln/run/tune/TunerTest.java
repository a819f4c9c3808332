package dev.kiln.run.tune;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunCase;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.tune.Trial.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TunerTest extends RunCase {
  private static final String MOODY =
      """
      #if BROKEN
      #error does not build
      #endif
      kernel void k(global int *out, int mood) {
        while (((volatile global int *)out)[0] != 1 && mood == 2) {}
        out[mood == 3 ? 1L << 44 : 0] = mood == 4 ? 8 : 7;
      }
      """;

  private static TuneReport tune(RunFile file) {
    return new Tuner(RUNNER)
        .tune(RunRequest.of(file, device("pocl")), true, state -> {}, Cancellation.NEVER);
  }

  private static Map<String, String> verdicts(TuneReport report) {
    return report.trials().stream()
        .collect(toMap(Trial::label, trial -> trial.isRight() ? "right" : trial.verdict().label()));
  }

  private RunFile moody(String tune) {
    return runFile(
        MOODY,
        """
        defines.BROKEN.param = "BROKEN"
        [params]
        BROKEN = 0
        MOOD = 0 # kept
        [buffers.out]
        count = 1
        [[step]]
        kernel = "k"
        global = 1
        args = ["out", "MOOD"]
        [timing]
        timeout = 4
        [tune]
        """
            + tune);
  }

  @Test
  void rejectsTheGroupSizeThatGivesAWrongSum() throws IOException {
    TuneReport report = tune(fixture("reduce"));
    assertThat(verdicts(report))
        .hasSize(6)
        .allSatisfy(
            (label, verdict) ->
                assertThat(verdict).isEqualTo(label.equals("WG=96") ? "wrong result" : "right"));
    report.exportCsv(folder.resolve("trials.csv"));
    assertThat(Files.readAllLines(folder.resolve("trials.csv")))
        .hasSize(7)
        .startsWith("WG,verdict,median_ns,spread_ns,reason");
  }

  @Test
  void aCandidateThatFailsCostsOnlyItself() {
    RunFile file =
        moody("BROKEN = [0, 1]\nMOOD = [1, 2, 3, 4]\nwhere = '!BROKEN || MOOD == out.count'");
    TuneReport report = tune(file);
    assertThat(verdicts(report))
        .isEqualTo(
            Map.of(
                "BROKEN=0 MOOD=1",
                "right",
                "BROKEN=1 MOOD=1",
                "build failed",
                "BROKEN=0 MOOD=2",
                "timed out",
                "BROKEN=0 MOOD=3",
                "crashed",
                "BROKEN=0 MOOD=4",
                "wrong result"));
    assertThat(Tuner.apply(file, report.best().orElseThrow()))
        .isEqualTo(file.source().text().replace("MOOD = 0", "MOOD = 1"));
  }

  @Test
  void aStoppedSearchResumes() {
    RunFile file = moody("MOOD = [5, 6, 7, 8, 9, 10]");
    AtomicBoolean stop = new AtomicBoolean();
    TuneReport stopped =
        new Tuner(RUNNER)
            .tune(
                RunRequest.of(file, device("pocl")),
                false,
                state -> stop.set(state.trials().size() >= 2),
                stop::get);
    assertThat(stopped.status()).isEqualTo(RunStatus.CANCELLED);
    TuneReport resumed = tune(file);
    assertThat(resumed.resumed()).isEqualTo(stopped.trials().size());
    assertThat(resumed.trials())
        .map(Trial::label)
        .hasSize(6)
        .startsWith(stopped.trials().stream().map(Trial::label).toArray(String[]::new));
    assertThat(tune(file).resumed()).isZero();
  }

  @Test
  void anEditDuringTheSearchDoesNotReachIt() {
    RunFile file = moody("MOOD = [0, 5, 6, 7]");
    File kernel = file.resolve(file.run().program().sources().get(0)).toFile();

    TuneReport report =
        new Tuner(RUNNER)
            .tune(
                RunRequest.of(file, device("pocl")),
                false,
                state -> kernel.delete(),
                Cancellation.NEVER);

    assertThat(kernel).doesNotExist();
    assertThat(report.trials()).hasSize(4).allMatch(Trial::isRight);
  }

  @Test
  void aSpentBudgetEndsTheSearchWithTheBestSoFar() {
    RunRequest request =
        RunRequest.of(moody("MOOD = [11, 12, 13, 14]\nbudget = 0"), device("pocl"));
    TuneReport report = new Tuner(RUNNER).tune(request, false, state -> {}, Cancellation.NEVER);
    assertThat(report.status()).isEqualTo(RunStatus.PASSED);
    assertThat(report.message()).contains("1 of 4");
    assertThat(report.best()).isPresent();
  }

  @Test
  void withNoTableItSearchesTheLegalLocalSizes() {
    RunFile file =
        runFile(
            "kernel void k(global int *out) { out[get_global_id(0)] = 1; }",
            "[buffers.out]\ncount = 9\n[[step]]\nkernel = 'k'\nglobal = [9]\nargs = ['out']\n");
    TuneReport report = tune(file);
    assertThat(verdicts(report))
        .isEqualTo(Map.of("local_x=1", "right", "local_x=3", "right", "local_x=9", "right"));
    assertThat(report.best().orElseThrow().verdict()).isEqualTo(Verdict.FINALIST);
    assertThat(Tuner.apply(file, report.best().orElseThrow())).containsPattern("local = \\[[139]]");
  }

  @Test
  void aConditionCanNameTheLocalSizes() {
    RunFile file =
        runFile(
            "kernel void k(global int *out) { out[get_global_id(0)] = 1; }",
            """
            [buffers.out]
            count = 9
            [[step]]
            kernel = 'k'
            global = [9]
            args = ['out']
            [tune]
            where = 'local_x > 1'
            """);

    assertThat(errors(file)).isEmpty();
    assertThat(verdicts(tune(file))).containsOnlyKeys("local_x=3", "local_x=9");
  }

  @Test
  void theUntunedBytesDoNotPassAnExpectationThatTheCandidateChanges() {
    RunFile file = moody("MOOD = [0, 7]\n[[expect]]\nof = 'out'\nvalue = '7 + MOOD'");

    assertThat(verdicts(tune(file))).isEqualTo(Map.of("MOOD=0", "right", "MOOD=7", "wrong result"));
  }

  @Test
  void aBestThatIsNoFasterThanTheUntunedRunIsNoImprovement() {
    assertThat(reportOf(500, 10).gain()).endsWith("(2.00x).");
    for (TuneReport level : List.of(reportOf(1100, 0), reportOf(990, 0), reportOf(900, 150))) {
      assertThat(level.improvement()).isEmpty();
      assertThat(level.gain()).startsWith("No candidate is clearly faster");
    }
  }

  @Test
  void onlyWhatIsInDoubtIsTimedAgain() {
    Trial best = timed("best", 100, 0);
    Trial disturbed = timed("disturbed", 190, 90);
    Trial slow = timed("slow", 190, 0);
    List<Trial> trials = List.of(slow, disturbed, best);

    assertThat(Finalists.among(trials, slow, 100, 20_000)).containsOnly(best, disturbed);
    assertThat(Finalists.among(trials, slow, 100, 1_000_000)).hasSize(3);
    assertThat(Finalists.among(trials, slow, 100, 2_000)).as("too costly").isEmpty();
    assertThat(Finalists.among(List.of(slow, best), slow, 100, 20_000)).isEmpty();
  }

  @Test
  void theMostNarrowlyDroppedGetASecondChance() {
    List<Trial> dropped =
        LongStream.of(140, 300, 120, 130)
            .mapToObj(nanos -> new Trial(Map.of(), Verdict.SLOW, nanos, 0, ""))
            .toList();

    assertThat(Finalists.narrowlyDropped(dropped, 100, 20_000))
        .map(Trial::nanos)
        .containsExactly(120L, 130L);
    assertThat(Finalists.narrowlyDropped(dropped, 50, 20_000)).isEmpty();
  }

  private static Trial timed(String name, long nanos, long spread) {
    return new Trial(Map.of(name, new Value.Whole(1)), Verdict.OK, nanos, spread, "");
  }

  private static TuneReport reportOf(long nanos, long spread) {
    List<Trial> trials = List.of(timed("only", nanos, spread));
    return new TuneReport(RunStatus.PASSED, "", List.of(), List.of(), trials, 0, 1, 1000, 1);
  }

  @Test
  void theGuideFindsTheBestOfAMillionInAFewHundredTries() {
    List<Value> values = IntStream.range(0, 16).<Value>mapToObj(Value.Whole::new).toList();
    Space space =
        new Space(
            List.of("a", "b", "c", "d", "e").stream()
                .map(name -> new Space.Dimension(name, values))
                .toList(),
            settings -> true);
    Guide guide = new Guide(space);
    long best = Long.MAX_VALUE;
    for (int batch = 0; batch < 40; batch++) {
      for (List<Integer> point :
          Stream.generate(guide::next).limit(8).map(Optional::orElseThrow).toList()) {
        long nanos =
            100
                + IntStream.range(0, 5)
                    .map(axis -> 10 * Math.abs(point.get(axis) - 3 * axis))
                    .sum();
        guide.learn(new Trial(space.settingsAt(point), Verdict.OK, nanos, 0, ""));
        best = Math.min(best, nanos);
      }
    }
    assertThat(best).isEqualTo(100);
  }
}
