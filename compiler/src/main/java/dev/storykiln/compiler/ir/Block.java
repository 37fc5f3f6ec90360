package dev.storykiln.compiler.ir;

import java.util.List;

/** Statements in which every path ends in a {@link Statement.Exit}. */
public record Block(Label label, List<Statement> body) {}
