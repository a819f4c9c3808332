package dev.kiln.assist;

import dev.kiln.assist.completion.Completion;
import dev.kiln.assist.completion.SignatureHints;
import dev.kiln.assist.format.Formatter;
import dev.kiln.assist.format.Style;
import dev.kiln.assist.hover.Hover;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.navigation.Declarations;
import dev.kiln.assist.navigation.Occurrences;
import dev.kiln.assist.reading.Folding;
import dev.kiln.assist.reading.Highlights;
import dev.kiln.assist.reading.Outline;
import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Checks a sample and asks every service about it, so that a user's first requests are quick. */
public final class ServicesWarmUp {
  private static final int ROUNDS = 3;
  private static final int STRIDE = 7;
  private static final Path PATH = Path.of("/kiln-warm-up", "sample.cl").toAbsolutePath();
  private static final String SAMPLE =
      """
      #define AT(v) v[get_global_id(0)]
      typedef struct { float4 place; int kind; } Body;
      // Weighs a body. TODO
      static float weigh(Body body, float a, float b, float c) { return fmax(body.place.x, a * b + c); }
      kernel void step(global Body *bodies, global float *sums) {
        for (int i = 0; i < 4; i++) {
          AT(sums) += weigh(AT(bodies), 1, 2, i) * missing;
        }
      }
      """;

  private ServicesWarmUp() {}

  /** It blocks for a few seconds. */
  public static void run(Cancellation cancellation) {
    SourceFile sample = new SourceFile(PATH, SAMPLE);
    FileChecker checker =
        new FileChecker(
            path -> {
              if (!path.equals(PATH)) {
                throw new NoSuchFileException(path.toString());
              }
              return sample;
            });
    askAbout(checker.check(PATH), 0);
    Frontend.warmUp(cancellation);
    for (int offset = 0;
        offset < ROUNDS * SAMPLE.length() && !cancellation.isCancelled();
        offset += STRIDE) {
      askAbout(checker.check(PATH), offset % SAMPLE.length());
    }
  }

  private static void askAbout(CheckedFile file, int offset) {
    Hover.at(file, offset);
    Declarations.at(file, offset);
    Occurrences.at(file, offset);
    SignatureHints.at(file, offset);
    Completion.at(file, Subjects.wordAt(file.source(), offset).end());
    Highlights.in(file, 0, SAMPLE.length());
    ParameterHints.in(file, 0, SAMPLE.length());
    Outline.of(file);
    Folding.of(file.source());
    Formatter.format(file.source(), Style.DEFAULT);
  }
}
