$secret = "password"
$rank = "captain"
$title = $rank
if ($title == "captain" && $secret != "") { @NARRATOR says "Aye, ${title}!" }
END
