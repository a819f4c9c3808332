package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.xtext.ast.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives one top-level declaration its meaning: it resolves each name, works out each type, and
 * finds everything that clang would reject.
 *
 * <p>It makes a single pass over the syntax tree, since C declares before it uses. What cannot be
 * bound gets the error type, which every rule accepts, so that one mistake gives one error. The
 * result depends only on the tokens, this binder and the recorded reads of the file scope.
 *
 * <p>Any thread may use a binder.
 */
public final class Binder {
  private final Dialect dialect;

  /** A binder for a target, under a program's build options. */
  public Binder(Target target, List<String> options) {
    dialect = new Dialect(target, options.contains("-cl-single-precision-constant"));
  }

  /**
   * Binds against the scope so far, and leaves it to the caller to add the result's footprint.
   *
   * @param isDamaged whether the tree is what was left after a syntax error
   */
  public BoundDeclaration bind(
      Statement tree, boolean isDamaged, DeclarationTokens tokens, FileScope scope) {
    Context context = new Context(dialect, tokens, scope.newRecorder(), isDamaged);
    List<Decl> declarations = new ArrayList<>();
    try {
      context.declarations.bindStatement(tree, declarations);
    } catch (StackOverflowError e) {
      context.error(ErrorId.TOO_COMPLEX, 0, 0, "this declaration is nested too deeply to check");
    } catch (RuntimeException e) {
      context.error(ErrorId.INTERNAL_ERROR, 0, 0, "Kiln failed to check this declaration: " + e);
    }
    return context.finish(declarations);
  }
}
