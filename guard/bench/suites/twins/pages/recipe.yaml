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
