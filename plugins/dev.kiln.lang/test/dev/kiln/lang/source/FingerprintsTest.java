package dev.kiln.lang.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FingerprintsTest {
  @Test
  void aSeedAndACharacterDoNotCancel() {
    Set<Long> seen = new HashSet<>();
    for (int seed = 0; seed < 128; seed++) {
      for (char first = 0; first < 128; first++) {
        seen.add(Fingerprints.of(seed, first + " 1"));
      }
    }
    assertThat(seen).hasSize(128 * 128);
  }
}
