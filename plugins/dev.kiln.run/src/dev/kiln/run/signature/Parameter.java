package dev.kiln.run.signature;

import dev.kiln.lang.types.ImageType;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.ImageFormat;
import org.jspecify.annotations.Nullable;

/**
 * One parameter of a kernel.
 *
 * @param spelling of its type, such as {@code global const float *}
 * @param element of a value or of what a pointer points to; null for {@code void}, and other kinds
 * @param isWritable whether the kernel may write to the buffer or image
 * @param imageFormat a format that suits the way the kernel reads or writes the image
 */
public record Parameter(
    String name,
    String spelling,
    Kind kind,
    @Nullable ElementType element,
    boolean isWritable,
    ImageType.@Nullable Shape imageShape,
    ImageFormat imageFormat) {

  /** What can be passed. */
  public enum Kind {
    /** A scalar, a vector or a struct. */
    VALUE,
    /** A pointer to global or constant memory. */
    BUFFER,
    LOCAL,
    IMAGE,
    SAMPLER,
    /** A pipe, a queue or the like, which a run cannot make. */
    UNSUPPORTED
  }

  /** The parameter as declared. */
  public String declaration() {
    return spelling + (spelling.endsWith("*") ? "" : " ") + name;
  }
}
