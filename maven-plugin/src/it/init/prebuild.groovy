import dev.storykiln.maven.Games

Games.run('', '-cp', Games.toolsClassPath(), 'dev.storykiln.tools.cli.Main', 'init', "$basedir/My Game")
true
