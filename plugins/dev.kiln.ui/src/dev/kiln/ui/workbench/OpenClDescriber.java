package dev.kiln.ui.workbench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.core.runtime.content.IContentTypeManager;
import org.eclipse.core.runtime.content.ITextContentDescriber;
import org.jspecify.annotations.Nullable;

/** Tells OpenCL C from Common Lisp, which also uses {@code .cl}, by how the file starts. */
public final class OpenClDescriber implements ITextContentDescriber {
  /** A comment, a form, a reader macro or a script's first line: no C file starts like these. */
  private static final Pattern LISP = Pattern.compile("\uFEFF?\\s*(;|\\(|#[|+\\-.!:])");

  @Override
  public int describe(Reader contents, @Nullable IContentDescription description)
      throws IOException {
    char[] start = new char[1024];
    int length = Math.max(0, contents.read(start));
    return LISP.matcher(new String(start, 0, length)).lookingAt() ? INVALID : VALID;
  }

  @Override
  public int describe(InputStream contents, @Nullable IContentDescription description)
      throws IOException {
    byte[] start = contents.readNBytes(1024);
    if (description != null) {
      // Eclipse keeps a byte order mark out of the editor only if a describer reports it.
      IContentType text =
          Platform.getContentTypeManager().getContentType(IContentTypeManager.CT_TEXT);
      QualifiedName mark = IContentDescription.BYTE_ORDER_MARK;
      IContentDescription asText =
          text.getDescriptionFor(new ByteArrayInputStream(start), getSupportedOptions());
      if (asText != null && description.isRequested(mark)) {
        description.setProperty(mark, asText.getProperty(mark));
      }
    }
    return describe(
        new InputStreamReader(new ByteArrayInputStream(start), StandardCharsets.UTF_8),
        description);
  }

  @Override
  public QualifiedName[] getSupportedOptions() {
    return new QualifiedName[] {IContentDescription.BYTE_ORDER_MARK};
  }
}
