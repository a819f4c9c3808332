package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Spoils the lines of the rule files at random. The binder must still give a sound tree. */
class BrokenSourceTest {
  private static final int ROUNDS = 80;

  @Test
  void theBinderNeverFailsAndKeepsNodesInsideTheirDeclaration() throws IOException {
    Random random = new Random(7);
    for (String name : List.of("constants", "declarations", "operators", "version-2")) {
      String source = Files.readString(Path.of("test/dev/kiln/lang/binder/rules", name + ".cl"));
      List<RawToken> tokens =
          Lexer.tokenize(source).stream().filter(token -> !token.kind().isComment()).toList();
      for (int round = 0; round < ROUNDS / 4; round++) {
        for (PlacedDeclaration each :
            Carets.analyze(Target.generic(), spoil(source, tokens, random), "-cl-std=CL2.0")
                .declarations()) {
          check(each);
        }
      }
    }
  }

  private static String spoil(String source, List<RawToken> tokens, Random random) {
    StringBuilder text = new StringBuilder(source);
    for (int i = tokens.size() - 1 - random.nextInt(40); i >= 0; i -= 1 + random.nextInt(60)) {
      String other = random.nextInt(4) == 0 ? "" : tokens.get(random.nextInt(tokens.size())).text();
      text.replace(tokens.get(i).start(), tokens.get(i).end(), " " + other + " ");
    }
    return text.toString();
  }

  private static void check(PlacedDeclaration declaration) {
    int size = declaration.tokens().size();
    String text = Wording.textOf(declaration.tokens(), 0, size - 1);
    assertThat(declaration.bound().errors())
        .as(text)
        .noneMatch(error -> error.id().equals(ErrorId.INTERNAL_ERROR.id()));
    List<Object> outside = new ArrayList<>();
    for (Decl root : declaration.bound().declarations()) {
      root.walk(
          node -> {
            if (Math.min(node.first(), node.last()) < 0
                || Math.max(node.first(), node.last()) >= size) {
              outside.add(node);
            }
          });
    }
    assertThat(outside).as(text).isEmpty();
  }
}
