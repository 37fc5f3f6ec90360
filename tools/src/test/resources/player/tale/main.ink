# title: The Jetty
# author: A. Writer
# theme: dark
VAR name = "Ada"
VAR tide = 1.5
LIST bag = rope, (key)
-> jetty

== jetty
<b>Hello</b>,<br><EM>{name}</EM> <u>and</u> <i class="x">all. # IMAGE: art/Door.svg # AUDIOLOOP: sea.wav
- (hub)
* {bag ? rope} [Climb] -> hub
* Ring <i>twice</i>.
  It rings at {tide}. # AUDIO: bell.wav
  -> hub
+ [Walk] -> tower

== tower
Gone.
# CLEAR
# BACKGROUND: art/sky.svg
A tower.
+ [Wait] Still. -> tower.top
= top
+ [Again]
  # RESTART
  -> END
