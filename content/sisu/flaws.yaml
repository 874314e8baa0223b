# Flaws for any setting. This edition’s own, not the official game’s.
# There are 36, so that the rulebook can roll d66 on them.

- name: Always Right
  effect: You defend your first guess long after it has been disproved.

- name: Bad Name
  effect: Your reputation gets everywhere a day before you do.

- name: Blunt as a Mallet
  effect: You say what you think, above all to people who matter.

- name: Cannot Lie
  effect: You can keep silent, but any untruth sets you stammering.

- name: Cannot Swim
  effect: In water past your chest, you have disadvantage on every check.

- name: Carrying Voice
  effect: You believe that you are whispering. You never are.

- name: Deep in Debt
  effect: You owe more than you own, and the lender has friends everywhere.

- name: Dreads the Dark
  effect: Without a light of your own, you will not go first or last.

- name: Easily Dared
  effect: You will try anything once someone says that you cannot.

- name: Family Calls
  effect: Your relatives need you at the worst times, and you always go.

- name: Hates to Hurry
  effect: You have never run for anything. Your Speed is 1 lower.
  speed: -1

- name: Heavy Sleeper
  effect: You sleep through any alarm, and are no use for a minute after.

- name: Holds a Grudge
  effect: You will not help someone who has slighted you until they apologise.

- name: Homesick
  effect: You sleep badly away from home, and wake with 2 FP fewer.

- name: Leaky Secrets
  effect: You cannot hold a secret without telling just one person.

- name: Leaps First
  effect: You set off while the others are still explaining the plan.

- name: Magpie
  effect: You pocket small, bright things, and their owners come looking.

- name: Needs No Help
  effect: You refuse all help with a task until you have failed it alone.

- name: Never Turns Back
  effect: Once you have named a destination, you will not hear of another.

- name: No Head for Heights
  effect: Higher up than a hayloft, you have disadvantage on every check.

- name: Nosy
  effect: You cannot pass a shut drawer or a sealed letter.

- name: Old Rival
  effect: Someone from your past wants whatever you want, and wants it first.

- name: One More Wager
  effect: You take any bet, and double it when you lose.

- name: Overpromises
  effect: You say yes to everyone, and they all expect you tonight.

- name: Owes Nobody
  effect: You must repay each favour at once, whatever else is going on.

- name: Poor with Faces
  effect: You mix up the people you have met, friends and enemies alike.

- name: Reads Every Omen
  effect: After a bad sign, you will not go on until you have undone it.

- name: Rule Keeper
  effect: You obey every sign and notice, even while being chased.

- name: Short Fuse
  effect: When you are mocked, pass Sisu 4+ or make a scene.

- name: Soft Heart
  effect: You believe any sad story, and hand over what it asks for.

- name: Takes in Strays
  effect: You adopt every lost creature, and it comes along.

- name: Tall Tales
  effect: You improve each story about yourself, then have to live up to it.

- name: Tight-Fisted
  effect: You choose the cheap way, even when it is plainly the worse one.

- name: Tinkerer
  effect: You take things apart to see how they work, often while in use.

- name: Tongue-Tied
  effect: With more than three strangers listening, your words desert you.

- name: Unloved by Animals
  effect: Dogs bark at you, horses shy, and gulls single you out.
