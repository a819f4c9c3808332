package dev.kiln.assist.names;

import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.preprocessor.MacroUse;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the text at the caret stands for. */
public sealed interface Subject {
  /** The name at the caret. */
  Span span();

  /** A symbol. {@code mention} is null in text that the compiler never sees. */
  record OfSymbol(Span span, Symbol symbol, @Nullable Mention mention) implements Subject {}

  /** A macro. {@code use} is null at its definition, and in text that the compiler never sees. */
  record OfMacro(Span span, MacroDefinition definition, @Nullable MacroUse use)
      implements Subject {}

  /** A macro's parameter, with each place where its definition names it. */
  record OfMacroParameter(Span span, MacroDefinition definition, List<Span> places)
      implements Subject {}

  /** An included file. */
  record OfInclude(Span span, SourceFile file) implements Subject {}
}
