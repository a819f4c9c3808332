package dev.kiln.lang.binder;

import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.Keyword;
import org.jspecify.annotations.Nullable;

/** What the specifiers at the start of a declaration say. */
final class Specified {
  final int first;

  /** With its qualifiers. */
  Type type = ErrorType.INSTANCE;

  /** {@code typedef}, {@code static}, {@code extern}, {@code auto} or {@code register}. */
  @Nullable Keyword storage;

  @Nullable Keyword inline;
  @Nullable Keyword kernel;
  @Nullable Keyword pipe;
  @Nullable Keyword access;
  Attributes attributes = Attributes.NONE;

  /** The token of {@code __auto_type}, which leaves the type to an initialiser; else -1. */
  int deducedToken = -1;

  boolean isOfParameter;

  Specified(int first) {
    this.first = first;
  }

  boolean has(String storageClass) {
    return storage != null && storage.getName().equals(storageClass);
  }
}
