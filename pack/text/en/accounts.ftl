account-name-length = A name needs { $min } to { $max } characters.
account-name-characters = Use letters and digits, with single spaces, hyphens or apostrophes between them.
account-name-alphabets = Write the whole name in one alphabet.
account-name-taken = That name, or one very like it, is taken.
account-unknown-class = This server has no such class.

account-password-length = A password needs { $min } to { $max } characters.
account-wrong-name-or-password = That name and password do not match.
account-wrong-password = That is not your current password.
account-signed-out = You are signed out. Sign in and try again.

account-too-often = Too many tries. Wait { $seconds } s and try again.
account-busy = Many people are signing in. Try again in a moment.
account-unavailable = The server cannot reach its saved games. Try again in a moment.
account-unreadable = The server could not read the request. Reload the page.
account-foreign-origin = The request came from another site. Open the game at its own address.

order-payments-off = This server takes no payments.
order-amount = One order buys from { $min } to { $max } Lux.
order-checkout-unavailable = The payment page could not be opened, and nothing was charged. Try again in a moment.
account-no-such-player = No player has that name.
account-yourself = That is your own name.
account-too-many-blocks = You can block up to { $max } players. Unblock someone first.
account-reason-length = Say what happened, in { $min } to { $max } characters.
