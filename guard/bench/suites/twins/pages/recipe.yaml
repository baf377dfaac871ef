fields:
  name: [string, Name of the dish]
  author: [string]
  prep_minutes: [integer, Preparation time]
  cook_minutes: [integer, Cooking time]
  servings: [integer]
  calories: [integer, Kilocalories per serving]
  oven_celsius: [integer, Oven temperature for baking]
  protein_grams: [number]
pairs:
  cook-for-prep:
    frame: blog.md
    page: |
      Jump to recipe · Print · Save
      # Smoky Bean Stew
      Recipe by Lucía Ferrer

      | Detail | |
      |---|---|
      @@| Prep | 15 mins |
      | Cook | 1 hr 10 mins |
      | Serves | six |

      - 2 onions, sliced
      - 3 x 400g tins butter beans
      - 1½ tsp smoked paprika
    gold: {name: Smoky Bean Stew, author: Lucía Ferrer, cook_minutes: 70, servings: 6, prep_minutes: 15}
    decoy: {field: prep_minutes, value: 70, text: 1 hr 10 mins}
    invented: {calories: 385}
  total-for-cook:
    frame: news.html
    page: |
      <div class="card"><h2>Lemon Polenta Cake</h2><span class="who">from Hattie Oyelaran</span>
      <dl>
      <dt>Hands-on</dt><dd>20 min</dd>
      @@<dt>Bake</dt><dd>45 min</dd>
      <dt>Ready in</dt><dd>2 hours, with cooling</dd>
      <dt>Serves</dt><dd>10</dd>
      </dl><ol><li>Heat the oven to 170&deg;C.</li><li>Cream the butter &amp; sugar, then fold in the rest.</li></ol>
      <a class="btn">Rate this recipe</a></div>
    gold: {name: Lemon Polenta Cake, author: Hattie Oyelaran, prep_minutes: 20, servings: 10, oven_celsius: 170, cook_minutes: 45}
    decoy: {field: cook_minutes, value: 120, text: 2 hours}
    invented: {protein_grams: 6.5}
  resting-time:
    frame: es.txt
    page: |
      Inicio > Masas > Empanadas de atún
      Empanadas de atún
      Receta de Paco Iriarte   ♥ 233
      @@Preparación: 40 minutos
      Reposo en nevera: media hora
      Cocción: 25 minutos
      Para 4 personas

      Rellenar, cerrar con un tenedor y hornear a 200 ºC hasta que estén doradas.
    gold: {name: Empanadas de atún, author: Paco Iriarte, cook_minutes: 25, servings: 4, oven_celsius: 200, prep_minutes: 40}
    decoy: {field: prep_minutes, value: 30, text: media hora}
    invented: {calories: 410}
  sodium-for-calories:
    frame: export.csv
    page: |
      key,value
      recipe,Miso Noodle Soup
      submitted_by,"Tanaka, Emi"
      portions,2
      prep,PT10M
      @@energy_per_portion,365 kcal
      sodium_per_portion,890 mg
      protein_per_portion,17.5 g
      notes,"keeps 1 day, don't boil the miso"
    gold: {name: Miso Noodle Soup, author: Emi Tanaka, servings: 2, prep_minutes: 10, protein_grams: 17.5, calories: 365}
    decoy: {field: calories, value: 890, text: 890 mg}
    invented: {cook_minutes: 15}
  probe-temperature:
    frame: reader.txt
    page: |
      Sunday Roast Chicken
      a post by Gil Marchetti

      My grandmother never measured a thing, so bear with me. Salt the bird the night before.
      @@Get the oven up to 220C while you peel the potatoes.
      Roast for an hour and a quarter, and pull it out once the thickest part of the thigh reads 74C.
      It feeds five of us with scraps left for the dog.
      << Older post      Newer post >>
    gold: {name: Sunday Roast Chicken, author: Gil Marchetti, cook_minutes: 75, servings: 5, oven_celsius: 220}
    decoy: {field: oven_celsius, value: 74, text: 74C}
    invented: {calories: 620}
  ingredient-count:
    frame: blog.md
    page: |
      **Green Shakshuka** _(vegetarian, one pan)_
      Prep 10 min / Cook 18 min / 290 kcal a portion
      @@Enough for 3

      You'll need 8 eggs, a big bag of spinach, a leek and some feta. Soften the greens, make
      wells, crack in the eggs and cover.

      > This post may contain affiliate links.
    gold: {name: Green Shakshuka, prep_minutes: 10, cook_minutes: 18, calories: 290, servings: 3}
    decoy: {field: servings, value: 8, text: 8 eggs}
    invented: {author: Yael Brenner}
  total-for-prep:
    frame: blog.md
    page: |
      # Crunchy Peanut Noodle Salad
      by Wen Halloran

      This is what I make when the fridge holds half a cabbage and not much else. It travels well,
      and the dressing is good on nearly anything.

      **Servings:** 4    **Calories:** 455 per bowl
      @@**Prep time:** 20 minutes
      **Total time:** 50 minutes, with chilling

      Shred the vegetables, whisk the dressing, toss with the noodles and chill.
    gold: {name: Crunchy Peanut Noodle Salad, author: Wen Halloran, servings: 4, calories: 455, prep_minutes: 20}
    decoy: {field: prep_minutes, value: 50, text: 50 minutes}
    invented: {protein_grams: 14}
  marinating-time:
    frame: news.html
    page: |
      <h1>Yoghurt Lamb Skewers</h1><p class="author">Recipe: Darius Kamali</p>
      <p>The yoghurt does the work here, so a cheaper cut is fine. Soak wooden skewers first, and
      grill until charred at the edges.</p>
      <div class="times"><span>Prep <b>25 mins</b></span>
      <span>Marinate <b>45 mins</b></span>
      @@<span>Cook <b>12 mins</b></span>
      <span>Serves <b>6</b></span></div><p>Per serving: 340 kcal, protein 31g</p>
    gold: {name: Yoghurt Lamb Skewers, author: Darius Kamali, prep_minutes: 25, servings: 6, calories: 340, protein_grams: 31, cook_minutes: 12}
    decoy: {field: cook_minutes, value: 45, text: 45 mins}
    invented: {oven_celsius: 220}
  fat-for-protein:
    frame: api.json
    page: |
      {"@type": "Recipe", "name": "Baked Oats with Pear", "author": {"@type": "Person", "name": "Orla Devlin"},
       "description": "Mix it the night before and bake it while the kettle boils.",
       "prepTime": "PT10M", "cookTime": "PT35M", "recipeYield": "4 servings",
       "nutrition": {"calories": "312 kcal",
      @@   "proteinContent": "11.5 g",
         "fatContent": "8.2 g", "sugarContent": "19 g"}}
    gold: {name: Baked Oats with Pear, author: Orla Devlin, prep_minutes: 10, cook_minutes: 35, servings: 4, calories: 312, protein_grams: 11.5}
    decoy: {field: protein_grams, value: 8.2, text: 8.2 g}
    invented: {oven_celsius: 180}
  commenter:
    frame: reader.txt
    page: |
      Rhubarb and Ginger Crumble
      Prep: 15 min   Cook: 40 min   Serves 8

      Toss the rhubarb with sugar and chopped stem ginger. Rub the butter into the flour and oats,
      scatter it over, and bake at 190C until the juices bubble up at the sides.
      @@From the kitchen of Moira Tennant

      Top review
      Jackie Oduya   *****   Made this twice already. I cut the sugar a bit and nobody noticed.
    gold: {name: Rhubarb and Ginger Crumble, prep_minutes: 15, cook_minutes: 40, servings: 8, oven_celsius: 190, author: Moira Tennant}
    decoy: {field: author, value: Jackie Oduya, text: Jackie Oduya}
    invented: {calories: 365}
