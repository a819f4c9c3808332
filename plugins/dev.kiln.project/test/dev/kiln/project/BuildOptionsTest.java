package dev.kiln.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BuildOptionsTest {
  private static final Path FOLDER = Path.of("/project").toAbsolutePath();

  @Test
  void readsJoinedAndSeparateValues() {
    Settings settings =
        BuildOptions.parse("-Ia -I ../b -DX -D Y=2 -DZ= -DF(x)=#x -include c.h -w", FOLDER);
    assertThat(settings.includeFolders())
        .containsExactly(FOLDER.resolve("a"), FOLDER.resolveSibling("b"));
    assertThat(settings.defines())
        .containsExactly(entry("X", "1"), entry("Y", "2"), entry("Z", ""), entry("F(x)", "#x"));
    assertThat(settings.forcedIncludes()).containsExactly(FOLDER.resolve("c.h"));
    assertThat(settings.options()).containsExactly("-w");
  }

  @Test
  void splitsWithQuotes() {
    assertThat(BuildOptions.split("-I \"a b\"\n-I'c d' -DT=\"unsigned int\" -DS=\\\"s\\\" -DC=','"))
        .containsExactly("-I", "a b", "-Ic d", "-DT=unsigned int", "-DS=\"s\"", "-DC=','");
    assertThat(BuildOptions.split("-I C:\\new\\table")).containsExactly("-I", "C:\\new\\table");
  }

  @Test
  void namesWhatIsMalformed() {
    assertRefused("-I", "-I needs a value");
    assertRefused("-D 1x", "'1x' cannot be the name");
    assertRefused("-I \"a", "not closed");
    assertRefused("-cl-std=1.2", "names no version");
    assertRefused("-I my folder", "'folder' is not an option");
  }

  @Test
  void anUpperLayerWins() {
    Settings lower = BuildOptions.parse("-Ilow -DA=1 -DB=1 -DF(x)=x -cl-std=CL1.2 -w", FOLDER);
    Settings both = BuildOptions.parse("-Ihigh -DA=2 -UB -DF=0 -cl-std=cl2.0", FOLDER).over(lower);
    assertThat(both.includeFolders())
        .containsExactly(FOLDER.resolve("high"), FOLDER.resolve("low"));
    assertThat(both.defines()).containsExactly(entry("A", "2"), entry("F", "0"));
    assertThat(both.options()).containsExactly("-w", "-UB", "-cl-std=CL2.0");
  }

  private static void assertRefused(String options, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BuildOptions.parse(options, FOLDER))
        .withMessageContaining(reason);
  }
}
