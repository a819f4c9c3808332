package dev.kiln.run.tune;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CrewTest {
  private static int sizeAfter(long candidatesLeft, long... overheadMillis) {
    Crew crew = new Crew(8);
    for (long millis : overheadMillis) {
      crew.noteCheck(millis * 1_000_000, candidatesLeft);
    }
    return crew.size();
  }

  @Test
  void aShortSearchKeepsToOneWorker() {
    assertThat(sizeAfter(20, 50, 50, 50)).isEqualTo(1);
  }

  @Test
  void oneSlowCheckCallsNoMore() {
    assertThat(sizeAfter(20, 900, 50, 900)).isEqualTo(1);
  }

  @Test
  void slowChecksOrManyCallThemAll() {
    assertThat(sizeAfter(20, 900, 900)).isEqualTo(8);
    assertThat(sizeAfter(Long.MAX_VALUE, 50, 50)).isEqualTo(8);
  }
}
