package dev.kiln.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.kiln.assist.completion.Completion;
import dev.kiln.assist.completion.SignatureHints;
import dev.kiln.assist.fixes.QuickFixes;
import dev.kiln.assist.hover.Hover;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.navigation.Declarations;
import dev.kiln.assist.navigation.Occurrences;
import dev.kiln.assist.navigation.References;
import dev.kiln.assist.reading.Folding;
import dev.kiln.assist.reading.Highlights;
import dev.kiln.assist.reading.Outline;
import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.assist.reading.TaskTags;
import dev.kiln.assist.rename.Rename;
import dev.kiln.assist.rename.RenameRefusedException;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** No service may fail, wherever the caret is and however the text is cut. */
class HalfTypedCodeTest extends ProjectCase {
  private static final String TEXT =
      """
      #include "lib.h" // TODO more
      #define AT(p, i) ((p)[i].at)
      #define TWO(name) int name##_a(); int name##_b();
      typedef struct Body { float3 at; union { int id; float mass; }; struct Body *next; } Body;
      enum { RED, GREEN = 4 };
      TWO(pair)
      /** Sums. */
      static float sum(global Body *all, int n, int a, int b) { return n ? AT(all, n).x : a + b; }
      __attribute__((reqd_work_group_size(1, 1, 1))) kernel void k(global Body *all, local int *s) {
      again:
      #if GREEN
        all->id = 'c';
      #else
        for (int i = 0; i < 4; i++) { s[i] = (int)fmax(sum(all, i, 1, 2), 1.5f); }
      #endif
      #include "part.h"
        switch (s[0]) { case RED: printf("%d", sizeof(Body)); goto again; }
      }
      """;

  @Test
  void everyServiceAnswers() {
    write("lib.h", "typedef int Index;\n");
    write("part.h", "s[1] = 2;\n");
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      int cut = random.nextInt(TEXT.length());
      int resume =
          round % 3 == 0 ? TEXT.length() : Math.min(TEXT.length(), cut + random.nextInt(12));
      String text = TEXT.substring(0, cut) + TEXT.substring(resume);
      CheckedFile file = open(text);
      for (int offset : List.of(cut, random.nextInt(text.length() + 1))) {
        assertThatCode(() -> askEverything(file, offset))
            .as("at %d of %s", offset, text)
            .doesNotThrowAnyException();
      }
    }
  }

  @Test
  void warmingUpAsksEveryServiceToo() {
    assertThatCode(() -> ServicesWarmUp.run(Cancellation.NEVER)).doesNotThrowAnyException();
  }

  private void askEverything(CheckedFile file, int offset) {
    Completion.at(file, offset).stream().limit(5).forEach(proposal -> proposal.description().get());
    SignatureHints.at(file, offset);
    Hover.at(file, offset);
    Declarations.at(file, offset);
    Occurrences.at(file, offset);
    References.at(checker, List.of(), file, offset, Cancellation.NEVER);
    Outline.of(file);
    Highlights.in(file, offset / 2, offset);
    ParameterHints.in(file, offset / 2, offset);
    Folding.of(file.source());
    TaskTags.of(file.source());
    file.diagnostics().forEach(diagnostic -> QuickFixes.of(checker, file, diagnostic));
    try {
      Rename.to(checker, List.of(), file, offset, "fresh", Cancellation.NEVER)
          .edits()
          .forEach(
              edit ->
                  assertThat(edit.span().text())
                      .isEqualTo(Subjects.wordAt(file.source(), offset).text()));
    } catch (RenameRefusedException refusal) {
      assertThat(refusal.getMessage()).isNotBlank();
    }
  }
}
