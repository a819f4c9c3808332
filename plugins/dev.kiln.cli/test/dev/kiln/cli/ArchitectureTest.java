package dev.kiln.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The invariants of docs/architecture.md, over the plug-ins that need no Eclipse. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.matches(Pattern.compile(".*\\btest(-classes)?\\b.*")))
          .importPackages("dev.kiln");

  @ParameterizedTest
  @CsvSource({
    "lang, lang",
    "project, project lang",
    "assist, assist project lang",
    "device, device",
    "build, build project lang device",
    "run, run build project lang device"
  })
  void dependenciesPointOneWay(String plugIn, String allowed) {
    String[] others =
        Stream.of("lang", "project", "assist", "device", "build", "run", "cli")
            .filter(other -> !allowed.contains(other))
            .map(other -> "dev.kiln." + other + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("dev.kiln." + plugIn + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(others)
        .check(PRODUCT);
  }

  @Test
  void noneUsesTheWorkspaceOrTheUserInterface() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.eclipse.core..",
            "org.eclipse.jface..",
            "org.eclipse.swt..",
            "org.eclipse.ui..",
            "org.osgi..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheWorkerCallsJocl() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.kiln.device.worker..")
        .should()
        .accessClassesThat()
        .resideInAPackage("org.jocl..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.kiln.device.worker..")
        .should()
        .accessClassesThat()
        .resideInAPackage("dev.kiln.device.worker..")
        .check(PRODUCT);
  }
}
