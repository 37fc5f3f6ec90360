import dev.storykiln.maven.Games

def classPath = Games.path(Games.runtime(localRepositoryPath, version), new File(basedir, 'target/rpg-1.jar'))

['elder-first': 'Ada {gold} $gold', 'guard-first': 'Bo'].each { game, name ->
  def transcript = new File(basedir, "transcripts/${game}.txt").readLines()
  def typed = [name] + transcript.findAll { it.startsWith('> ') }.collect { it.substring(2) }
  for (format in ['ink', 'happening']) {
    assert Games.run(typed.join('\n'), '-cp', classPath, 'org.example.rpg.Game', format) == transcript
  }
}

def log = new File(basedir, 'build.log').text
assert !log.contains('[WARNING]')
assert log.contains('Walkthroughs: 2 passed, 0 failed')
