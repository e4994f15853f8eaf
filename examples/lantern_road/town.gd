extends Node
## The autoload that holds the player's gold and the score of the current game.

var gold := 0
var lives := 0
var wave := 0
var kills := 0


func start(starting_gold: int) -> void:
	gold = starting_gold
	lives = 10
	wave = 0
	kills = 0


## Takes the gold if there is enough.
func pay(price: int) -> bool:
	if price > gold:
		return false
	gold -= price
	return true
