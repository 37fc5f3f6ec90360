import dev.storykiln.maven.Games

def jar = new File(basedir, 'My Game/target/my-game.jar')
def classPath = Games.path(Games.runtime(localRepositoryPath, version), jar)
def ending = 'You are inside as the first drops hit the roof.'

assert Games.run('1\nx\n1\n', '-cp', classPath, 'com.example.my_game.Main').last() == ending
assert Games.run('1\n1\n', '-jar', jar.path).last() == ending
assert !new File(basedir, 'build.log').text.contains('[WARNING]')
assert new File(basedir, 'build.log').text.contains('Walkthroughs: 1 passed, 0 failed')
