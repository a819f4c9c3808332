package dev.kiln.ui.editor.completion;

import dev.kiln.assist.completion.SignatureHints;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.ui.editor.typing.DocumentTokens;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationExtension;
import org.eclipse.jface.text.contentassist.IContextInformationPresenter;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Image;
import org.jspecify.annotations.Nullable;

/** The signatures shown above a call, a line each. */
record CallHint(int open, List<SignatureHints.Overload> overloads)
    implements IContextInformation, IContextInformationExtension {
  private static final int MOST_SHOWN = 6;

  CallHint {
    overloads = overloads.subList(0, Math.min(overloads.size(), MOST_SHOWN));
  }

  @Override
  public String getInformationDisplayString() {
    return overloads.stream().map(SignatureHints.Overload::label).collect(Collectors.joining("\n"));
  }

  @Override
  public String getContextDisplayString() {
    return getInformationDisplayString();
  }

  @Override
  public int getContextInformationPosition() {
    return open + 1;
  }

  @Override
  public @Nullable Image getImage() {
    return null;
  }

  /** Shows the argument at the caret in bold, until the caret leaves the call. */
  static final class Presenter
      implements IContextInformationValidator, IContextInformationPresenter {
    private final Supplier<DocumentTokens> tokens;
    private CallHint hint = new CallHint(0, List.of());

    Presenter(Supplier<DocumentTokens> tokens) {
      this.tokens = tokens;
    }

    @Override
    public void install(IContextInformation information, ITextViewer viewer, int offset) {
      hint = (CallHint) information;
    }

    @Override
    public boolean isContextInformationValid(int offset) {
      return argumentAt(offset) >= 0;
    }

    @Override
    public boolean updatePresentation(int offset, TextPresentation presentation) {
      int argument = argumentAt(offset);
      presentation.clear();
      int line = 0;
      for (SignatureHints.Overload overload : hint.overloads()) {
        int start = overload.head().length();
        for (int i = 0; i < overload.parameters().size() && i <= argument; i++) {
          String parameter = overload.parameters().get(i);
          start = overload.label().indexOf(parameter, start);
          if (i == argument) {
            presentation.addStyleRange(
                new StyleRange(line + start, parameter.length(), null, null, SWT.BOLD));
          }
          start += parameter.length();
        }
        line += overload.label().length() + 1;
      }
      return true;
    }

    /** The index of the argument that holds an offset, or -1 outside the call. */
    private int argumentAt(int offset) {
      if (offset <= hint.open()) {
        return -1;
      }
      int depth = 0;
      int argument = 0;
      for (RawToken token : tokens.get().between(hint.open() + 1, offset)) {
        switch (token.text()) {
          case "(", "[", "{" -> depth++;
          case ")", "]", "}", ";" -> depth--;
          case "," -> argument += depth == 1 ? 1 : 0;
          default -> {}
        }
        if (depth <= 0) {
          return -1;
        }
      }
      return argument;
    }
  }
}
