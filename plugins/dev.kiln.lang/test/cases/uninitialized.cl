static void fill(int *p) { *p = 1; }

kernel void wrong(global int *v, int n) {
    int sum, total, other, sometimes, row[4];
    float4 colour;
    for (int i = 0; i < n; i++) sum += v[i]; // expect: uninitialized-variable
    for (int i = 0; i < n; i++) if (v[i]) total = total + 1; // expect: uninitialized-variable
    if (n) other = 1;
    else v[0] = other; // expect: uninitialized-variable
    if (n > 2) sometimes = 3;
    v[1] = sometimes; // expect: uninitialized-variable
    row[n] += 1; // expect: uninitialized-variable
    v[2] = colour.x; // expect: uninitialized-variable
}
kernel void right(global int *v, int n) {
    int a, b, c, previous, row[4], filled[2], guarded, chosen, late, step;
    float2 pair;
    fill(&a);
    fill(filled);
    if (n) b = 1; else b = 2;
    v[0] = (c = a) + b + filled[0] + sizeof(row);
    for (int i = 0; i < n; i++) {
        if (i > 0) v[i] = previous;
        previous = c;
        row[i] = i;
    }
    if (n > 1) guarded = 1;
    if (n > 1) v[1] = guarded + row[0];
    if (n == 0) chosen = 1; else if (n == 1) chosen = 2;
    pair.x = chosen;
    v[2] = pair.x;
    for (int i = 0; i < n; i += step) step = v[i];
    if (n < 3) late = 1;
    if (n >= 3) return;
    v[3] = late;
}
