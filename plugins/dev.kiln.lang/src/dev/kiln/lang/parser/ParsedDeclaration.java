package dev.kiln.lang.parser;

import dev.kiln.lang.preprocessor.TokenRange;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.xtext.ast.Node;
import dev.kiln.lang.xtext.ast.Statement;

/**
 * The syntax tree of one top-level declaration. Many threads share it, so it is never changed.
 *
 * @param tree a Declaration, a StaticAssert or an EmptyStatement
 * @param damaged whether the tree is what was left after a syntax error
 */
public record ParsedDeclaration(Tokens tokens, Statement tree, boolean damaged) {
  public TokenRange range(Node node) {
    return tokens.range(node.getFirstToken(), node.getLastToken());
  }

  /** The node's name or operator, or else its first token. */
  public TokenRange mainToken(Node node) {
    return tokens.range(node.getMainToken(), node.getMainToken());
  }
}
