package dev.storykiln.benchmarks.measure;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The parameters of every JMH body, which {@link Jmh} fills in. */
@State(Scope.Thread)
public abstract class JmhParameters {
  @Param("")
  public String workspace = "";

  @Param("")
  public String story = "";

  @Param("0")
  public int warmUpMillis;
}
