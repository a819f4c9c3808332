package dev.kiln.assist.format;

import org.jspecify.annotations.Nullable;

/** The inside of one pair of brackets, or the file, and the statement that is being read there. */
final class Frame {
  enum Kind {
    FILE,
    BLOCK,
    /** The fields of a struct or union. */
    MEMBERS,
    /** An initialiser or an enum's constants. */
    LIST,
    PARENTHESES
  }

  /** An {@code if}, {@code else} or loop whose body has not ended. */
  record Control(String keyword, int indent, @Nullable Control outer) {}

  final Kind kind;

  /** The indentation of the closing bracket. */
  final int outerIndent;

  final int innerIndent;

  /** Whether no line may be broken inside. */
  final boolean isCompact;

  @Nullable Control controls;
  boolean atStatementStart = true;
  int statementIndent;
  String statementKeyword = "";
  boolean hasAssignment;

  /** The column of an assigned value that starts on the line of its sign; else 0. */
  int valueColumn;

  int openConditionals;
  boolean isUnderCase;

  Frame(Kind kind, int outerIndent, int innerIndent, boolean isCompact) {
    this.kind = kind;
    this.outerIndent = outerIndent;
    this.innerIndent = innerIndent;
    this.isCompact = isCompact;
  }

  boolean holdsStatements() {
    return kind != Kind.LIST && kind != Kind.PARENTHESES;
  }

  Frame copy() {
    Frame copy = new Frame(kind, outerIndent, innerIndent, isCompact);
    copy.controls = controls;
    copy.atStatementStart = atStatementStart;
    copy.statementIndent = statementIndent;
    copy.statementKeyword = statementKeyword;
    copy.hasAssignment = hasAssignment;
    copy.valueColumn = valueColumn;
    copy.openConditionals = openConditionals;
    copy.isUnderCase = isUnderCase;
    return copy;
  }
}
