import dev.storykiln.maven.Games

def runtime = Games.runtime(localRepositoryPath, version)
def named = new File(basedir, 'named/target/named-1.jar')
def plain = new File(basedir, 'plain/target/plain-1.jar')

assert Games.run('', '-cp', Games.path(runtime, named, plain), 'org.example.named.Main') ==
    ['null', '[attic, cellar]', 'true', 'The cellar is lit.']
assert Games.run('', '-p', Games.path(runtime, named), '-m', 'org.example.named/org.example.named.Main') ==
    ['org.example.named', '[cellar]', 'true', 'The cellar is lit.']
assert !new File(basedir, 'build.log').text.contains('[WARNING]')
