package dev.kiln.run.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.plan.Repeats;
import org.junit.jupiter.api.Test;

class RaceTest {
  private static final long MS = 1_000_000;

  private static Race against(long bestMillis) {
    return new Race(Long.MAX_VALUE, false, bestMillis * MS, Repeats.NONE);
  }

  /** How many passes a worker makes if they take these times, the last one over and over. */
  private static int passesAt(Race race, long... millis) {
    Repeats repeats = race.whole();
    long fastest = millis[0];
    int done = 1;
    for (; repeats.goOnAfter(done, fastest * MS); done++) {
      fastest = Math.min(fastest, millis[Math.min(done, millis.length - 1)]);
    }
    return done;
  }

  @Test
  void itEndsAsSoonAsTheCandidateCannotWin() {
    assertThat(passesAt(against(100), 200)).isEqualTo(1);
    assertThat(passesAt(against(100), 120)).isEqualTo(2);
    assertThat(passesAt(against(100), 100)).as("a tie").isEqualTo(3);
    assertThat(passesAt(against(100), 125, 98, 300)).as("one quiet pass is enough").isEqualTo(6);
  }

  @Test
  void aFastCheckKeepsTheCandidateIn() {
    assertThat(passesAt(new Race(90 * MS, false, 100 * MS, Repeats.NONE), 300)).isEqualTo(6);
  }

  @Test
  void oneDisturbedPassDoesNotDropABriefKernel() {
    assertThat(passesAt(against(2), 9, 1)).isEqualTo(16);
    assertThat(passesAt(against(6), 15, 5)).isEqualTo(11);
    assertThat(passesAt(against(1), 9)).isEqualTo(3);
    assertThat(passesAt(against(1), 20)).isEqualTo(1);
  }

  @Test
  void longPassesNeedFewerLooks() {
    assertThat(against(1000).whole().count()).isEqualTo(3);
  }

  @Test
  void theRunsOwnWarmUpsAndRepeatsHold() {
    Race race = new Race(Long.MAX_VALUE, false, 100 * MS, Repeats.of(4, 50));
    assertThat(race.whole().count()).isEqualTo(50);
    assertThat(passesAt(race, 900)).as("not judged while cold").isEqualTo(4);
  }

  @Test
  void aCheckOnASharedMachineRulesOutOnlyTheVerySlow() {
    assertThat(new Race(300 * MS, false, 100 * MS, Repeats.NONE).isHopeless(2)).isFalse();
    assertThat(new Race(400 * MS, false, 100 * MS, Repeats.NONE).isHopeless(2)).isTrue();
    assertThat(new Race(40 * MS, false, MS, Repeats.NONE).isHopeless(2))
        .as("a few time slices")
        .isFalse();
  }

  @Test
  void aCheckThatRanAloneIsTheFirstLook() {
    assertThat(new Race(150 * MS, true, 100 * MS, Repeats.NONE).isHopeless(1)).isTrue();
    assertThat(new Race(150 * MS, true, 100 * MS, Repeats.of(1, 1)).isHopeless(1))
        .as("a warm-up")
        .isFalse();
    Race close = new Race(120 * MS, true, 100 * MS, Repeats.NONE);
    assertThat(close.isHopeless(1)).isFalse();
    assertThat(passesAt(close, 120)).isEqualTo(1);
  }
}
