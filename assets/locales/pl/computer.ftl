### The computer opponent, its hints and its review.

## The review. A $change is signed, in percentage points of the chance to win.

review-chances = { $name }: szanse na wygraną, ruch po ruchu
review-choice = decyzja { $change }
review-luck = los { $change }
review-summary = { $name }, w punktach procentowych za całą grę: decyzje { $choices }, szczęście w kartach { $luck }.
review-flawless = Bez kosztownych decyzji.
review-mistake = Ruch { $number }, { $name }: { $change } pkt proc.
review-played = Decyzja: { $deed } ({ $chance }% szans na wygraną)
review-better = Lepiej: { $deed } ({ $chance }%)
review-reveal = Wpływ tego, co odkryto zaraz potem: { $change }
