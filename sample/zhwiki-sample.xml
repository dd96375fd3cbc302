<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="zh">
<siteinfo>
<sitename>wikirel sample (model-written)</sitename>
<dbname>samplewiki</dbname>
<case>first-letter</case>
<namespaces>
<namespace key="0" case="first-letter" />
<namespace key="4" case="first-letter">Wikipedia</namespace>
<namespace key="6" case="first-letter">File</namespace>
<namespace key="10" case="first-letter">Template</namespace>
<namespace key="14" case="first-letter">Category</namespace>
</namespaces>
</siteinfo>
<page>
<title>水果</title><ns>0</ns><id>1</id>
<revision><id>1001</id><text xml:space="preserve">'''水果'''是多汁、可以生吃的[[植物]][[果实]]，常见的有[[苹果 (水果)|苹果]]、[[香蕉]]和[[葡萄]]。

== 营养 ==
水果味道多为酸甜，富含[[水]]分和[[维生素]]，与[[蔬菜]]同为日常的[[食物]]。

[[Category:食物]]</text></revision>
</page>
<page>
<title>苹果 (水果)</title><ns>0</ns><id>2</id>
<revision><id>1002</id><text xml:space="preserve">'''苹果'''是蔷薇科苹果[[树]]的[[果实]]，果皮有红、黄、绿等色，是温带常见的[[水果]]。

== 食用 ==
苹果果肉脆甜，可以生吃或榨成[[果汁]]，常与[[梨]]、[[香蕉]]一起做水果沙拉。

[[Category:水果]][[Category:蔷薇科]]</text></revision>
</page>
<page>
<title>香蕉</title><ns>0</ns><id>3</id>
<revision><id>1003</id><text xml:space="preserve">&lt;!-- 本条目也介绍果实的食用方法 --&gt;
'''香蕉'''是芭蕉科[[植物]]的[[果实]]，成熟后果皮变黄，是产量很大的热带[[水果]]。

== 食用 ==
香蕉果肉软甜，剥皮就能生吃，含钾和[[维生素]]，与[[苹果 (水果)|苹果]]、[[橙]]一样四季都能买到。

[[Category:水果]][[Category:缺少来源的条目]]</text></revision>
</page>
<page>
<title>梨</title><ns>0</ns><id>4</id>
<revision><id>1004</id><text xml:space="preserve">'''梨'''是蔷薇科梨[[树]]的[[果实]]，与[[苹果 (水果)|苹果]]亲缘相近，是多汁的[[水果]]。

== 食用 ==
梨的果肉清甜，可以生吃、榨[[果汁]]，也可以加[[糖]]炖煮。

[[Category:水果]][[Category:蔷薇科]]</text></revision>
</page>
<page>
<title>桃</title><ns>0</ns><id>5</id>
<revision><id>1005</id><text xml:space="preserve">'''桃'''是原产[[中国]]的蔷薇科果[[树]]，它的[[果实]]是夏季常见的[[水果]]。

== 栽培 ==
桃树春天开粉红色的[[花]]，常与[[梨]]、[[苹果 (水果)|苹果]]种在同一片果园。

[[Category:水果]][[Category:蔷薇科]]</text></revision>
</page>
<page>
<title>橙</title><ns>0</ns><id>6</id>
<revision><id>1006</id><text xml:space="preserve">'''橙'''是柑橘类的[[水果]]，[[果实]]圆而多汁，富含[[维生素]]C。

== 食用 ==
橙的果肉酸甜，和[[苹果 (水果)|苹果]]、[[葡萄]]一样常用来榨[[果汁]]。

[[Category:水果]]</text></revision>
</page>
<page>
<title>葡萄</title><ns>0</ns><id>7</id>
<revision><id>1007</id><text xml:space="preserve">'''葡萄'''是一种藤本[[植物]]，[[果实]]成串生长，是含[[糖]]较多的[[水果]]。

== 用途 ==
葡萄可以生吃、晒干、酿酒或制成[[果汁]]，[[中国]]的新疆是著名产区。

[[Category:水果]]</text></revision>
</page>
<page>
<title>西瓜</title><ns>0</ns><id>8</id>
<revision><id>1008</id><text xml:space="preserve">'''西瓜'''是原产非洲的葫芦科[[植物]]，[[果实]]很大，是夏天常吃的[[水果]]。

== 食用 ==
西瓜果肉多为红色，九成左右是[[水]]，也能榨成[[果汁]]。

[[Category:水果]]</text></revision>
</page>
<page>
<title>鳳梨</title><ns>0</ns><id>9</id>
<revision><id>1009</id><text xml:space="preserve">'''鳳梨'''是原產南美洲的熱帶[[水果]]，[[果實]]酸甜，在[[台湾]]南部廣泛種植。

== 食用 ==
鳳梨與[[香蕉]]都是當地的外銷水果，也可製成罐頭、[[果汁]]和鳳梨酥。

[[Category:水果]]</text></revision>
</page>
<page>
<title>食物</title><ns>0</ns><id>10</id>
<revision><id>1010</id><text xml:space="preserve">'''食物'''是人和[[动物]]为获取营养而吃的东西，包括[[米饭]]、[[蔬菜]]、[[水果]]和肉类。

== 营养 ==
食物提供[[蛋白质]]、[[糖]]类、脂肪和[[维生素]]。

[[Category:饮食]]</text></revision>
</page>
<page>
<title>蔬菜</title><ns>0</ns><id>11</id>
<revision><id>1011</id><text xml:space="preserve">'''蔬菜'''是可以做菜的[[植物]]，如白菜、萝卜和[[番茄]]，是重要的[[食物]]。

== 营养 ==
蔬菜和[[水果]]都含有膳食纤维与[[维生素]]，常用来配[[米饭]]。

[[Category:食物]]</text></revision>
</page>
<page>
<title>番茄</title><ns>0</ns><id>12</id>
<revision><id>1012</id><text xml:space="preserve">'''番茄'''是原产南美洲的茄科[[植物]]，红色的[[果实]]通常当作[[蔬菜]]。

== 食用 ==
番茄可以像[[水果]]一样生吃，也常与[[鸡]]蛋同炒，浇在[[麵條]]上。

[[Category:食物]]</text></revision>
</page>
<page>
<title>米饭</title><ns>0</ns><id>13</id>
<revision><id>1013</id><text xml:space="preserve">'''米饭'''是[[水稻]]碾出的大米加[[水]]蒸煮而成的[[食物]]。

== 吃法 ==
米饭是[[中国]]南方和[[日本]]的主食，一般配[[蔬菜]]和肉类。

[[Category:食物]]</text></revision>
</page>
<page>
<title>麵條</title><ns>0</ns><id>14</id>
<revision><id>1014</id><text xml:space="preserve">'''麵條'''是把[[小麦]]麵粉加[[水]]揉和後製成的條狀[[食物]]。

== 吃法 ==
麵條與[[米飯]]、[[饺子]]都是常見的主食，可以煮、炒或涼拌。

[[Category:食物]]</text></revision>
</page>
<page>
<title>饺子</title><ns>0</ns><id>15</id>
<revision><id>1015</id><text xml:space="preserve">'''饺子'''是用[[小麦]]面皮包上肉馅或[[蔬菜]]的[[食物]]，起源于[[中国]]。

== 习俗 ==
北方人过年常吃饺子，做法和[[面条]]一样以[[水]]煮为主。

[[Category:食物]]</text></revision>
</page>
<page>
<title>糖</title><ns>0</ns><id>16</id>
<revision><id>1016</id><text xml:space="preserve">'''糖'''是带甜味的调味[[食物]]，主要从甘蔗、甜菜等[[植物]]中提取，[[水果]]里也含糖。

== 用途 ==
糖常加在[[咖啡]]和[[牛奶]]里；[[糖尿病]]患者需要控制摄入量。

[[Category:食物]]</text></revision>
</page>
<page>
<title>茶</title><ns>0</ns><id>17</id>
<revision><id>1017</id><text xml:space="preserve">'''茶'''是用茶[[树]]的叶子加[[水]]冲泡的饮料，起源于[[中国]]。

== 种类 ==
茶有绿茶、红茶、乌龙茶等，和[[咖啡]]一样能提神；[[杭州]]出产龙井茶。

[[Category:饮料]]</text></revision>
</page>
<page>
<title>咖啡</title><ns>0</ns><id>18</id>
<revision><id>1018</id><text xml:space="preserve">'''咖啡'''是把咖啡[[树]]的种子烘焙、磨粉后用[[水]]冲成的饮料，与[[茶]]一样含咖啡因。

== 饮用 ==
咖啡味苦，饮用时常加[[牛奶]]和[[糖]]。

[[Category:饮料]]</text></revision>
</page>
<page>
<title>牛奶</title><ns>0</ns><id>19</id>
<revision><id>1019</id><text xml:space="preserve">'''牛奶'''是母[[牛]]分泌的乳汁，是富含[[蛋白质]]和钙的[[食物]]。

== 饮用 ==
牛奶可以直接喝，也可以加进[[茶]]、[[咖啡]]或制成奶酪。

[[Category:饮料]]</text></revision>
</page>
<page>
<title>果汁</title><ns>0</ns><id>20</id>
<revision><id>1020</id><text xml:space="preserve">'''果汁'''是用[[水果]]榨出的饮料，常用[[橙]]、[[苹果 (水果)|苹果]]和[[葡萄]]制作。

== 营养 ==
果汁保留了部分[[维生素]]，但含[[糖]]较多。

[[Category:饮料]]</text></revision>
</page>
<page>
<title>动物</title><ns>0</ns><id>21</id>
<revision><id>1021</id><text xml:space="preserve">'''动物'''是靠摄取[[食物]]为生的多[[细胞]]生物，包括[[哺乳动物]]、[[鸟]]、[[鱼]]和[[昆虫]]。

== 研究 ==
动物大多能够自主运动，和[[植物]]同为[[生物学]]的研究对象。

[[Category:动物]]</text></revision>
</page>
<page>
<title>哺乳动物</title><ns>0</ns><id>22</id>
<revision><id>1022</id><text xml:space="preserve">'''哺乳动物'''是用乳汁哺育幼崽的脊椎[[动物]]，如[[猫]]、[[狗]]和[[老虎]]。

== 特征 ==
哺乳动物大多胎生、有毛；[[鯨]]生活在[[海洋]]里，也用肺呼吸。

[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>老虎</title><ns>0</ns><id>23</id>
<revision><id>1023</id><text xml:space="preserve">'''老虎'''是生活在亚洲[[森林]]中的大型[[猫]]科[[哺乳动物]]，毛皮上有黑色条纹。

== 习性 ==
老虎是独居的食肉[[动物]]，捕食鹿和野猪，与[[獅子]]是近亲。

[[Category:猫科]]</text></revision>
</page>
<page>
<title>獅子</title><ns>0</ns><id>24</id>
<revision><id>1024</id><text xml:space="preserve">'''獅子'''是主要生活在非洲草原的大型[[貓]]科[[哺乳動物]]，與[[老虎]]同屬豹屬。

== 習性 ==
獅子是群居的食肉[[動物]]，捕食斑[[馬]]和羚羊，雄獅長有鬃毛。

[[Category:貓科]]</text></revision>
</page>
<page>
<title>猫</title><ns>0</ns><id>25</id>
<revision><id>1025</id><text xml:space="preserve">'''猫'''是小型食肉[[哺乳动物]]，与[[老虎]]同属猫科，和[[狗]]都是常见的宠物。

== 习性 ==
猫善于夜间活动，会捕食[[老鼠]]和小[[鸟]]，也吃[[鱼]]。

[[Category:猫科]][[Category:宠物]]</text></revision>
</page>
<page>
<title>狗</title><ns>0</ns><id>26</id>
<revision><id>1026</id><text xml:space="preserve">'''狗'''是由[[狼]]驯化而来的[[哺乳动物]]，和[[猫]]都是常见的宠物。

== 习性 ==
狗嗅觉灵敏，是最早被人驯养的[[动物]]，能看家、导盲和放牧[[牛]]羊。

[[Category:哺乳动物]][[Category:宠物]]</text></revision>
</page>
<page>
<title>狼</title><ns>0</ns><id>27</id>
<revision><id>1027</id><text xml:space="preserve">'''狼'''是犬科的食肉[[哺乳动物]]，生活在[[森林]]和草原，是[[狗]]的祖先。

== 习性 ==
狼是成群捕猎的[[动物]]，有时袭击[[牛]]、[[马]]等家畜。

[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>大熊猫</title><ns>0</ns><id>28</id>
<revision><id>1028</id><text xml:space="preserve">'''大熊猫'''是[[中国]]特有的熊科[[哺乳动物]]，毛色黑白，以[[竹]]为主食。

== 保护 ==
大熊猫栖息在四川等地的山地[[森林]]，[[成都]]有这种[[动物]]的繁育基地。

[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>马</title><ns>0</ns><id>29</id>
<revision><id>1029</id><text xml:space="preserve">'''马'''是善于奔跑的食草[[哺乳动物]]，与[[牛]]、[[狗]]一样是驯养的[[动物]]。

== 用途 ==
在[[汽车]]和[[火車]]出现之前，骑马和马车是陆上主要的[[交通]]方式。

[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>牛</title><ns>0</ns><id>30</id>
<revision><id>1030</id><text xml:space="preserve">'''牛'''是会反刍的食草[[哺乳动物]]，与[[马]]、[[鸡]]都是农家常养的[[动物]]。

== 用途 ==
牛提供牛肉和[[牛奶]]，水牛还用来耕种[[水稻]]田。

[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>老鼠</title><ns>0</ns><id>31</id>
<revision><id>1031</id><text xml:space="preserve">'''老鼠'''是小型啮齿类[[哺乳动物]]，繁殖很快，天敌有[[猫]]和[[蛇]]。

== 与人类 ==
老鼠偷吃[[食物]]、传播[[疾病]]，也是[[醫學]]常用的实验[[动物]]。

[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>鯨</title><ns>0</ns><id>32</id>
<revision><id>1032</id><text xml:space="preserve">'''鯨'''是生活在[[海洋]]中的[[哺乳動物]]，外形像[[魚]]，卻用肺呼吸。

== 種類 ==
藍鯨是現存最大的[[動物]]，以磷蝦為主要[[食物]]。

[[Category:哺乳動物]]</text></revision>
</page>
<page>
<title>青蛙</title><ns>0</ns><id>33</id>
<revision><id>1033</id><text xml:space="preserve">[[File:Frog.jpg|thumb|停在[[荷花]]叶上的青蛙]]
'''青蛙'''是两栖[[动物]]，幼体叫蝌蚪，生活在[[水]]中，成体捕食[[昆虫]]。

== 习性 ==
青蛙常见于池塘和[[水稻]]田，用舌头捕捉[[蚊]]、蝇，天敌有[[蛇]]和[[鸟]]。

[[Category:动物]]</text></revision>
</page>
<page>
<title>蛇</title><ns>0</ns><id>34</id>
<revision><id>1034</id><text xml:space="preserve">'''蛇'''是没有四肢、体表有鳞的爬行[[动物]]，捕食[[青蛙]]和[[老鼠]]。

== 习性 ==
蛇会蜕皮，多栖息在草丛和[[森林]]，有些种类也吃[[鸟]]蛋。

[[Category:动物]]</text></revision>
</page>
<page>
<title>鸟</title><ns>0</ns><id>35</id>
<revision><id>1035</id><text xml:space="preserve">'''鸟'''是有羽毛、卵生的脊椎[[动物]]，多数会飞，以[[昆虫]]、[[果实]]或[[鱼]]为食。

== 习性 ==
许多鸟在[[树]]上筑巢；[[鸡]]是人类饲养最多的鸟。

[[Category:动物]]</text></revision>
</page>
<page>
<title>鸡</title><ns>0</ns><id>36</id>
<revision><id>1036</id><text xml:space="preserve">'''鸡'''是由原鸡驯化而来的家禽，属于[[鸟]]类[[动物]]，吃谷物和[[昆虫]]。

== 用途 ==
鸡肉和鸡蛋是富含[[蛋白质]]的[[食物]]。

[[Category:动物]]</text></revision>
</page>
<page>
<title>鱼</title><ns>0</ns><id>37</id>
<revision><id>1037</id><text xml:space="preserve">'''鱼'''是生活在[[水]]中、用鳃呼吸的脊椎[[动物]]，分布于[[河流]]和[[海洋]]。

== 用途 ==
鱼肉是富含[[蛋白质]]的[[食物]]，金鱼则常被当作宠物。

[[Category:动物]]</text></revision>
</page>
<page>
<title>昆虫</title><ns>0</ns><id>38</id>
<revision><id>1038</id><text xml:space="preserve">'''昆虫'''是有六条腿的节肢[[动物]]，种类极多，包括[[蜜蜂]]、[[蝴蝶]]和[[蚊]]。

== 生态 ==
昆虫为[[植物]]传粉，也是[[青蛙]]和[[鸟]]的食物。

[[Category:昆虫]]</text></revision>
</page>
<page>
<title>蜜蜂</title><ns>0</ns><id>39</id>
<revision><id>1039</id><text xml:space="preserve">'''蜜蜂'''是群居的[[昆虫]]，从[[植物]]的[[花]]中采集花蜜，酿成蜂蜜。

== 传粉 ==
蜜蜂和[[蝴蝶]]都是传粉的[[动物]]，[[苹果 (水果)|苹果]]等果树依靠它们结果。

[[Category:昆虫]]</text></revision>
</page>
<page>
<title>蝴蝶</title><ns>0</ns><id>40</id>
<revision><id>1040</id><text xml:space="preserve">'''蝴蝶'''是翅膀色彩鮮豔的[[昆蟲]]，幼蟲吃[[植物]]的葉子，成蟲吸食[[花]]蜜。

== 生態 ==
蝴蝶像[[蜜蜂]]一樣能傳粉，天敵有[[鳥]]和[[青蛙]]。

[[Category:昆蟲]]</text></revision>
</page>
<page>
<title>蚊</title><ns>0</ns><id>41</id>
<revision><id>1041</id><text xml:space="preserve">'''蚊'''是小型[[昆虫]]，幼虫生活在[[水]]中，雌蚊吸食[[动物]]的[[血液]]。

== 危害 ==
蚊能传播疟疾等[[疾病]]，天敌有[[青蛙]]和蜻蜓。

[[Category:昆虫]][[Category:综合小作品]]</text></revision>
</page>
<page>
<title>植物</title><ns>0</ns><id>42</id>
<revision><id>1042</id><text xml:space="preserve">'''植物'''是主要靠[[光合作用]]制造养分的生物，包括[[树]]、草和苔藓。

== 作用 ==
植物放出[[氧]]气，它们的叶、[[花]]和[[果实]]是许多[[动物]]的食物。

[[Category:植物]]</text></revision>
</page>
<page>
<title>树</title><ns>0</ns><id>43</id>
<revision><id>1043</id><text xml:space="preserve">'''树'''是有木质主干的多年生[[植物]]，如[[松树]]，成片生长便成为[[森林]]。

== 用途 ==
树提供木材和[[果实]]，也是[[鸟]]和[[昆虫]]的栖息地。

[[Category:植物]]</text></revision>
</page>
<page>
<title>花</title><ns>0</ns><id>44</id>
<revision><id>1044</id><text xml:space="preserve">'''花'''是被子[[植物]]的繁殖器官，受粉后结出[[果实]]，常靠[[蜜蜂]]和[[蝴蝶]]传粉。

== 观赏 ==
[[玫瑰]]、[[荷花]]和[[桃]]花都是常见的观赏花卉。

[[Category:植物]]</text></revision>
</page>
<page>
<title>果实</title><ns>0</ns><id>45</id>
<revision><id>1045</id><text xml:space="preserve">'''果实'''是被子[[植物]]的[[花]]受精后发育成的器官，内含种子，许多可作[[水果]]。

== 传播 ==
[[鸟]]等[[动物]]吃下果实后，会把种子带到别处。

[[Category:植物]]</text></revision>
</page>
<page>
<title>玫瑰</title><ns>0</ns><id>46</id>
<revision><id>1046</id><text xml:space="preserve">'''玫瑰'''是蔷薇科的灌木[[植物]]，茎上有刺，[[花]]有香气，能吸引[[蜜蜂]]。

== 用途 ==
玫瑰与[[桃]]、[[苹果 (水果)|苹果]]同科，花瓣可以提取香精或泡[[茶]]。

[[Category:蔷薇科]]</text></revision>
</page>
<page>
<title>荷花</title><ns>0</ns><id>47</id>
<revision><id>1047</id><text xml:space="preserve">'''荷花'''是生長在淺[[水]]中的[[植物]]，夏天開粉紅或白色的[[花]]。

== 用途 ==
它的地下莖蓮藕是一種[[蔬菜]]，[[杭州]]西湖是賞荷的名勝。

[[Category:植物]]</text></revision>
</page>
<page>
<title>竹</title><ns>0</ns><id>48</id>
<revision><id>1048</id><text xml:space="preserve">'''竹'''是茎中空有节的[[植物]]，与[[水稻]]同属禾本科，是[[大熊猫]]的主食。

== 用途 ==
竹笋是一种[[蔬菜]]，竹竿可以做家具和[[笛子]]。

[[Category:植物]]</text></revision>
</page>
<page>
<title>松树</title><ns>0</ns><id>49</id>
<revision><id>1049</id><text xml:space="preserve">'''松树'''是叶子呈针形的常绿[[树]]，属于裸子[[植物]]，在北方[[森林]]中很常见。

== 文化 ==
在[[中国]]，松、[[竹]]、梅合称岁寒三友。

[[Category:植物]][[Category:综合小作品]]</text></revision>
</page>
<page>
<title>水稻</title><ns>0</ns><id>50</id>
<revision><id>1050</id><text xml:space="preserve">'''水稻'''是种在水田里的禾本科[[植物]]，最早在[[长江]]流域被驯化，籽粒可做[[米饭]]。

== 种植 ==
水稻和[[小麦]]是[[中国]]最主要的口粮作物。

[[Category:农作物]]</text></revision>
</page>
<page>
<title>小麦</title><ns>0</ns><id>51</id>
<revision><id>1051</id><text xml:space="preserve">'''小麦'''是起源于西亚的禾本科[[植物]]，磨成面粉后可做面包、[[面条]]和[[饺子]]。

== 种植 ==
小麦比[[水稻]]耐旱，在[[黄河]]流域广泛种植。

[[Category:农作物]]</text></revision>
</page>
<page>
<title>森林</title><ns>0</ns><id>52</id>
<revision><id>1052</id><text xml:space="preserve">'''森林'''是大片[[树]]木和其他[[植物]]组成的生态系统，栖息着许多[[动物]]。

== 作用 ==
森林通过[[光合作用]]吸收二氧化碳，也为[[河流]]涵养水源。

[[Category:植物]][[Category:自然地理]]</text></revision>
</page>
<page>
<title>光合作用</title><ns>0</ns><id>53</id>
<revision><id>1053</id><text xml:space="preserve">'''光合作用'''是[[植物]]利用[[太阳]]光把[[水]]和二氧化碳合成[[糖]]类的过程。

== 过程 ==
光合作用在叶片[[细胞]]的叶绿体中进行，同时放出[[氧]]气。

[[Category:植物]][[Category:生物学]]</text></revision>
</page>
<page>
<title>计算机</title><ns>0</ns><id>54</id>
<revision><id>1054</id><text xml:space="preserve">'''计算机'''，俗称电脑，是按照程序处理数据的电子设备，由[[中央处理器]]、[[記憶體]]和[[键盘]]等硬件组成。

== 使用 ==
计算机通过[[操作系统]]运行各种[[软件]]，并可以接入[[互联网]]与其他用户通信。

[[Category:计算机硬件]]</text></revision>
</page>
<page>
<title>軟體</title><ns>0</ns><id>55</id>
<revision><id>1055</id><text xml:space="preserve">'''軟體'''（-{zh-hans:软件;zh-hant:軟體}-）是在[[計算機]]上執行的程式和資料，由開發者用[[程式語言]]編寫。

== 種類 ==
軟體分為[[操作系統]]等系統軟體，以及[[瀏覽器]]、[[数据库]]等應用軟體；用戶可以下載新版本來升級功能。

[[Category:軟件]]</text></revision>
</page>
<page>
<title>互联网</title><ns>0</ns><id>56</id>
<revision><id>1056</id><text xml:space="preserve">'''互联网'''是把世界各地的[[计算机]]、[[手机]]和[[服务器]]连在一起的网络。

== 应用 ==
用户通过互联网用[[浏览器]]访问网站、收发[[电子邮件]]、使用[[搜索引擎]]，数据安全依靠加密技术。

[[Category:互联网]]</text></revision>
</page>
<page>
<title>微软</title><ns>0</ns><id>57</id>
<revision><id>1057</id><text xml:space="preserve">'''微软'''是[[美国]]的[[软件]][[公司]]，1975年由比尔·盖茨和保罗·艾伦创办。

== 产品 ==
微软为[[电脑]]开发[[Windows]][[操作系统]]和办公软件，也提供云计算服务，与[[苹果公司]]、[[谷歌]]竞争。

[[Category:科技公司]][[Category:缺少来源的条目]]</text></revision>
</page>
<page>
<title>苹果公司</title><ns>0</ns><id>58</id>
<revision><id>1058</id><text xml:space="preserve">{{Infobox company
| name = 苹果公司
| 成立 = {{Start date|1976|4|1}}
| 产品 = [[iPhone]]、[[电脑]]
}}
'''苹果公司'''（{{lang|en|Apple Inc.}}）是[[美国]]的科技[[公司]]，1976年由乔布斯等人创办，设计[[电脑]]和[[手机]]。

== 产品 ==
[[iPhone]]是它的主要产品。苹果也开发[[操作系统]]等[[软件]]，竞争对手有[[微软]]和[[谷歌]]。

[[Category:科技公司]]</text></revision>
</page>
<page>
<title>谷歌</title><ns>0</ns><id>59</id>
<revision><id>1059</id><text xml:space="preserve">'''谷歌'''是[[美国]]的[[互联网]][[公司]]，成立于1998年，以[[搜索引擎]]起家。

== 产品 ==
谷歌开发[[浏览器]]和[[手机]][[操作系统]]，与[[微软]]、[[苹果公司]]竞争。

[[Category:科技公司]][[Category:互联网]]</text></revision>
</page>
<page>
<title>键盘</title><ns>0</ns><id>60</id>
<revision><id>1060</id><text xml:space="preserve">'''键盘'''是[[计算机]]的输入设备，用户按键输入文字和指令，常与[[滑鼠]]、[[显示器]]配合。

== 使用 ==
在键盘上输入[[漢字]]要用输入法[[软件]]；[[手机]]多用屏幕上的虚拟键盘。

[[Category:电脑硬件]]</text></revision>
</page>
<page>
<title>滑鼠</title><ns>0</ns><id>61</id>
<revision><id>1061</id><text xml:space="preserve">'''滑鼠'''是[[電腦]]的輸入裝置，用來移動[[显示器]]上的-{zh-hans:光标;zh-hant:游標}-，常與[[鍵盤]]一起使用。

== 使用 ==
在[[Windows]]等圖形[[作業系統]]中，點擊滑鼠就能開啟[[軟體]]。

[[Category:計算機硬件]]</text></revision>
</page>
<page>
<title>显示器</title><ns>0</ns><id>62</id>
<revision><id>1062</id><text xml:space="preserve">'''显示器'''是[[计算机]]的输出设备，在屏幕上显示文字和图像，常与[[键盘]]、[[鼠标]]配套。

== 技术 ==
液晶屏幕广泛用于显示器和[[手机]]，画面由图形[[芯片]]生成。

[[Category:计算机硬件]]</text></revision>
</page>
<page>
<title>中央处理器</title><ns>0</ns><id>63</id>
<revision><id>1063</id><text xml:space="preserve">'''中央处理器'''（{{lang|en|CPU}}）是[[计算机]]执行指令的[[芯片]]，从[[内存]]读取数据并运算。

== 性能 ==
处理器的性能影响[[软件]]的运行速度，[[手机]]和[[服务器]]多采用多核设计。

[[Category:计算机硬件]]</text></revision>
</page>
<page>
<title>記憶體</title><ns>0</ns><id>64</id>
<revision><id>1064</id><text xml:space="preserve">'''記憶體'''是[[電腦]]暫存程式和資料的[[晶片]]，供[[中央處理器]]快速讀寫。

== 管理 ==
[[作業系統]]負責為各個[[軟體]]分配記憶體，需要長期儲存的檔案則寫入硬碟。

[[Category:計算機硬件]]</text></revision>
</page>
<page>
<title>芯片</title><ns>0</ns><id>65</id>
<revision><id>1065</id><text xml:space="preserve">'''芯片'''是在半导体上制成的集成电路，[[中央处理器]]和[[内存]]都是芯片，用于[[计算机]]等设备。

== 制造 ==
芯片主要以硅为材料，[[手机]]和[[汽车]]都离不开它；[[臺灣]]是重要产地。

[[Category:计算机硬件]]</text></revision>
</page>
<page>
<title>手机</title><ns>0</ns><id>66</id>
<revision><id>1066</id><text xml:space="preserve">'''手机'''是可以随身携带的电话，智能手机装有[[操作系统]]和[[芯片]]，能接入[[互联网]]。

== 功能 ==
用户可以在[[iPhone]]等手机上安装应用[[软件]]，像使用[[电脑]]一样处理信息。

[[Category:计算机硬件]]</text></revision>
</page>
<page>
<title>IPhone</title><ns>0</ns><id>67</id>
<revision><id>1067</id><text xml:space="preserve">'''iPhone'''是[[苹果公司]]设计的智能[[手机]]，2007年在[[美国]]首次发售。

== 系统 ==
它运行iOS[[操作系统]]，用户通过触摸屏使用[[浏览器]]等[[软件]]。

[[Category:计算机硬件]]</text></revision>
</page>
<page>
<title>操作系统</title><ns>0</ns><id>68</id>
<revision><id>1068</id><text xml:space="preserve">'''操作系统'''是管理[[计算机]]硬件、为应用程序提供服务的系统[[软件]]，如[[Windows]]和[[Linux]]。

== 功能 ==
操作系统调度[[中央处理器]]、分配[[内存]]、管理文件，并通过更新修补安全漏洞。

[[Category:软件]]</text></revision>
</page>
<page>
<title>Windows</title><ns>0</ns><id>69</id>
<revision><id>1069</id><text xml:space="preserve">'''Windows'''是[[微软]]开发的图形界面[[操作系统]]，1985年首次发布，主要用于个人[[电脑]]。

== 使用 ==
用户用[[鼠标]]和[[键盘]]操作窗口，运行各种[[软件]]。

[[Category:软件]]</text></revision>
</page>
<page>
<title>Linux</title><ns>0</ns><id>70</id>
<revision><id>1070</id><text xml:space="preserve">'''Linux'''是1991年发布的开源内核，也指以它为基础的[[操作系统]]，广泛用于[[服务器]]和超级[[计算机]]。

== 开发 ==
Linux是自由[[软件]]，主要用C这种[[编程语言]]写成，开发者通过[[互联网]]协作。

[[Category:软件]]</text></revision>
</page>
<page>
<title>程式語言</title><ns>0</ns><id>71</id>
<revision><id>1071</id><text xml:space="preserve">'''程式語言'''是編寫[[電腦]]程式的形式語言，用來描述[[算法]]、開發[[軟體]]。

== 執行 ==
程式設計師寫下的程式碼經編譯器或直譯器處理，再由[[中央處理器]]在[[作業系統]]中執行。

[[Category:軟件]]</text></revision>
</page>
<page>
<title>算法</title><ns>0</ns><id>72</id>
<revision><id>1072</id><text xml:space="preserve">'''算法'''是解决问题的一系列明确步骤，是[[数学]]和[[计算机]]科学的基本概念，可用[[编程语言]]实现。

== 应用 ==
[[搜索引擎]]、[[数据库]]和[[人工智能]]都依靠高效的算法处理数据。

[[Category:计算机科学]][[Category:数学]]</text></revision>
</page>
<page>
<title>人工智能</title><ns>0</ns><id>73</id>
<revision><id>1073</id><text xml:space="preserve">'''人工智能'''是研究如何让[[计算机]]学习和推理的技术，用[[算法]]从数据中训练模型，需要大量[[芯片]]提供算力。

== 应用 ==
人工智能用于语音识别、图像识别、机器翻译和[[搜索引擎]]等[[软件]]。

[[Category:计算机科学]]</text></revision>
</page>
<page>
<title>数据库</title><ns>0</ns><id>74</id>
<revision><id>1074</id><text xml:space="preserve">'''数据库'''是存放在[[计算机]]中的有组织的数据集合，由专门的[[软件]]管理，通常运行在[[服务器]]上。

== 用途 ==
[[互联网]]网站和[[银行]]用数据库存储、查询和备份用户数据。

[[Category:软件]]</text></revision>
</page>
<page>
<title>服务器</title><ns>0</ns><id>75</id>
<revision><id>1075</id><text xml:space="preserve">'''服务器'''是通过网络提供服务的[[计算机]]，常运行[[Linux]]和[[数据库]]。

== 部署 ==
数据中心集中部署大量服务器，支撑[[互联网]]网站、[[电子邮件]]和云计算平台。

[[Category:计算机硬件]][[Category:互联网]]</text></revision>
</page>
<page>
<title>瀏覽器</title><ns>0</ns><id>76</id>
<revision><id>1076</id><text xml:space="preserve">'''瀏覽器'''是在[[電腦]]或[[手機]]上開啟網頁的[[軟體]]。

== 原理 ==
瀏覽器經[[網際網路]]向[[服务器]]請求資料，網址列通常也能呼叫[[搜索引擎]]。

[[Category:軟件]][[Category:互聯網]]</text></revision>
</page>
<page>
<title>搜索引擎</title><ns>0</ns><id>77</id>
<revision><id>1077</id><text xml:space="preserve">'''搜索引擎'''是在[[互联网]]上查找信息的系统，如[[谷歌]]搜索，用户通过[[浏览器]]输入关键词。

== 原理 ==
它抓取网页，在[[服务器]]上建立索引，再用[[算法]]给结果排序。

[[Category:互联网]]</text></revision>
</page>
<page>
<title>电子邮件</title><ns>0</ns><id>78</id>
<revision><id>1078</id><text xml:space="preserve">'''电子邮件'''是通过[[互联网]]传递的信件，可以在[[电脑]]或[[手机]]上收发。

== 安全 ==
邮件由[[服务器]]转发，附件有时带有[[计算机病毒]]。

[[Category:互联网]]</text></revision>
</page>
<page>
<title>计算机病毒</title><ns>0</ns><id>79</id>
<revision><id>1079</id><text xml:space="preserve">'''计算机病毒'''是能自我复制的恶意[[软件]]，会破坏[[计算机]]中的数据，常经[[互联网]]和[[电子邮件]]传播。

== 防范 ==
及时修补[[操作系统]]漏洞、安装安全软件并备份[[数据库]]，可以减少网络攻击的损失。

[[Category:软件]]</text></revision>
</page>
<page>
<title>文学</title><ns>0</ns><id>80</id>
<revision><id>1080</id><text xml:space="preserve">'''文学'''是以语言文字为媒介的艺术，体裁有[[詩]]、[[小说]]、散文和戏剧。

== 中国文学 ==
[[李白]]、[[杜甫]]和[[鲁迅]]是[[中国]]文学的代表作家。

[[Category:文学]]</text></revision>
</page>
<page>
<title>鲁迅</title><ns>0</ns><id>81</id>
<revision><id>1081</id><text xml:space="preserve">{{Infobox writer
| name = 鲁迅
| 本名 = 周树人
| 代表作 = 《[[呐喊]]》
}}
'''鲁迅'''（1881年－1936年），原名周树人，浙江绍兴人，是[[中国]]现代[[文学]]的奠基者之一，著有[[小说]]《[[狂人日记]]》。

== 生平 ==
鲁迅曾在[[日本]]学医，后来改而写作，在[[北京]]写成《[[阿Q正传]]》，晚年定居[[上海]]。

[[Category:中国作家]]</text></revision>
</page>
<page>
<title>狂人日记</title><ns>0</ns><id>82</id>
<revision><id>1082</id><text xml:space="preserve">《'''狂人日记'''》是[[鲁迅]]1918年发表于《新青年》的白话短篇[[小说]]，是[[中国]]现代[[文学]]的开端之一。

== 内容 ==
作品借狂人的日记批判礼教，后来与《[[阿Q正传]]》一同收入《[[呐喊]]》。

[[Category:中国小说]]</text></revision>
</page>
<page>
<title>阿Q正传</title><ns>0</ns><id>83</id>
<revision><id>1083</id><text xml:space="preserve">《'''阿Q正传'''》是[[鲁迅]]的中篇[[小说]]，1921年起在[[北京]]的报纸上连载。

== 内容 ==
作品描写雇农阿Q的精神胜利法，与《[[狂人日记]]》同收于《[[呐喊]]》。

[[Category:中国小说]]</text></revision>
</page>
<page>
<title>呐喊</title><ns>0</ns><id>84</id>
<revision><id>1084</id><text xml:space="preserve">《'''呐喊'''》是[[鲁迅]]的第一部[[小说]]集，1923年在[[北京]]出版。

== 篇目 ==
集中收有《[[狂人日记]]》《[[阿Q正传]]》和《故乡》，对现代[[文学]]影响很深。

[[Category:中国小说]]</text></revision>
</page>
<page>
<title>老舍</title><ns>0</ns><id>85</id>
<revision><id>1085</id><text xml:space="preserve">'''老舍'''是生于[[北京]]的[[中国]]现代作家，写有[[小说]]《骆驼祥子》和话剧《茶馆》。

== 风格 ==
他的语言幽默，多写市民生活，与[[鲁迅]]同为现代[[文学]]的重要作家。

[[Category:中国作家]]</text></revision>
</page>
<page>
<title>李白</title><ns>0</ns><id>86</id>
<revision><id>1086</id><text xml:space="preserve">'''李白'''（701年－762年），字太白，是[[唐朝]]的[[诗]]人，被称为诗仙，与[[杜甫]]并称李杜。

== 作品 ==
他的[[唐詩]]想象奔放，常写酒、[[月球|月亮]]和[[黄河]]，名篇有《静夜思》《将进酒》。

[[Category:唐朝诗人]]</text></revision>
</page>
<page>
<title>杜甫</title><ns>0</ns><id>87</id>
<revision><id>1087</id><text xml:space="preserve">'''杜甫'''（712年－770年），字子美，是[[唐朝]]的[[詩]]人，被尊為詩聖，與[[李白]]是朋友。

== 作品 ==
他的[[唐詩]]記錄戰亂與民生，名篇有《春望》；他曾在[[成都]]的草堂居住。

[[Category:唐朝詩人]][[Category:缺少来源的条目]]</text></revision>
</page>
<page>
<title>白居易</title><ns>0</ns><id>88</id>
<revision><id>1088</id><text xml:space="preserve">'''白居易'''是[[唐朝]]的[[诗]]人，生活年代晚于[[李白]]和[[杜甫]]，诗风平易。

== 作品 ==
《长恨歌》《琵琶行》是[[唐诗]]名篇；他曾在[[杭州]]任刺史。

[[Category:唐朝诗人]]</text></revision>
</page>
<page>
<title>蘇軾</title><ns>0</ns><id>89</id>
<revision><id>1089</id><text xml:space="preserve">'''蘇軾'''，號東坡居士，是北宋的[[文學]]家，擅長[[詩]]、詞、散文和書法，在[[中國]]影響深遠。

== 生平 ==
他推崇[[杜甫]]，在[[杭州]]任官時疏浚西湖，作品有《赤壁賦》。

[[Category:中國作家]]</text></revision>
</page>
<page>
<title>詩</title><ns>0</ns><id>90</id>
<revision><id>1090</id><text xml:space="preserve">'''詩'''是講究節奏與韻律的[[文學]]體裁，語言比[[小說]]凝練，也能配樂成為[[歌曲]]。

== 傳統 ==
中國詩歌的代表是[[唐詩]]，著名詩人有[[李白]]、[[杜甫]]和[[蘇軾]]。

[[Category:诗歌]]</text></revision>
</page>
<page>
<title>唐詩</title><ns>0</ns><id>91</id>
<revision><id>1091</id><text xml:space="preserve">'''唐詩'''是[[唐朝]]人創作的[[詩]]，是中國古典[[文學]]的高峰。

== 詩人 ==
唐詩有絕句、律詩和古體詩，代表詩人是[[李白]]、[[杜甫]]和[[白居易]]。

[[Category:詩歌]]</text></revision>
</page>
<page>
<title>小说</title><ns>0</ns><id>92</id>
<revision><id>1092</id><text xml:space="preserve">'''小说'''是通过人物和情节讲故事的[[文学]]体裁，《[[红楼梦]]》是长篇，《[[狂人日记]]》是短篇。

== 作品 ==
《[[西遊記]]》《[[三國演義]]》是古典小说名著，[[鲁迅]]和[[老舍]]是现代小说家。

[[Category:小说]]</text></revision>
</page>
<page>
<title>红楼梦</title><ns>0</ns><id>93</id>
<revision><id>1093</id><text xml:space="preserve">《'''红楼梦'''》是清代[[曹雪芹]]创作的长篇[[小说]]，是[[中国]]古典[[文学]]名著。

== 内容 ==
小说写贾宝玉、林黛玉的爱情和贾府的兴衰，与《[[西游记]]》《[[三国演义]]》同列四大名著。&lt;ref&gt;四大名著的另一部是《水浒传》。&lt;/ref&gt;

[[Category:中国小说]]</text></revision>
</page>
<page>
<title>曹雪芹</title><ns>0</ns><id>94</id>
<revision><id>1094</id><text xml:space="preserve">'''曹雪芹'''是清代[[小说]]家，《[[红楼梦]]》的作者，晚年住在[[北京]]西郊。

== 生平 ==
他出身江宁织造之家，家道中落后生活清贫，也擅长写[[诗]]，在[[文学]]史上地位很高。

[[Category:中国作家]]</text></revision>
</page>
<page>
<title>西遊記</title><ns>0</ns><id>95</id>
<revision><id>1095</id><text xml:space="preserve">《'''西遊記'''》是明代的長篇神魔[[小說]]，寫孫悟空保護[[唐朝]]僧人去西天取經，是古典[[文學]]名著。

== 地位 ==
作者一般認為是吳承恩，此書與《[[紅樓夢]]》《[[三國演義]]》同列四大名著。

[[Category:中國小說]]</text></revision>
</page>
<page>
<title>三國演義</title><ns>0</ns><id>96</id>
<revision><id>1096</id><text xml:space="preserve">《'''三國演義'''》是[[中國]]古典[[文學]]中的長篇歷史[[小說]]，一般認為由羅貫中所作。

== 內容 ==
書中寫魏、蜀、吳的爭鬥，包括[[長江]]上的赤壁之戰，與《[[西遊記]]》《[[紅樓夢]]》齊名。

[[Category:中國小說]]</text></revision>
</page>
<page>
<title>在路上</title><ns>0</ns><id>97</id>
<revision><id>1097</id><text xml:space="preserve">《'''在路上'''》（{{lang|en|On the Road}}）是[[美国]]作家杰克·凯鲁亚克1957年出版的[[小说]]，是垮掉的一代的[[文学]]代表作。

== 内容 ==
书中的年轻人从[[纽约]]出发，乘[[汽车]]横越大陆，沉迷于[[爵士乐]]。

[[Category:小说]]</text></revision>
</page>
<page>
<title>你好</title><ns>0</ns><id>98</id>
<revision><id>1098</id><text xml:space="preserve">'''你好'''是[[汉语]]中常用的问候语，写作两个[[漢字]]，意思相当于[[英语]]的hello。

== 用法 ==
在[[中国]]，人们见面时说你好，对长辈则说您好。

[[Category:语言]]</text></revision>
</page>
<page>
<title>汉语</title><ns>0</ns><id>99</id>
<revision><id>1099</id><text xml:space="preserve">'''汉语'''是[[中国]]使用最广的语言，属于汉藏语系，用[[汉字]]书写，拥有悠久的[[文学]]传统。

== 标准语 ==
普通话以[[北京]]语音为标准音，初学者常从[[你好]]学起。

[[Category:语言]]</text></revision>
</page>
<page>
<title>漢字</title><ns>0</ns><id>100</id>
<revision><id>1100</id><text xml:space="preserve">'''漢字'''是記錄[[漢語]]的文字，起源於[[中國]]，[[日本]]也使用。

== 字形 ==
漢字有繁體與簡體之分，[[臺灣]]和[[香港]]通行繁體字。

[[Category:語言]]</text></revision>
</page>
<page>
<title>英语</title><ns>0</ns><id>101</id>
<revision><id>1101</id><text xml:space="preserve">'''英语'''是起源于英格兰的日耳曼语言，通行于[[美国]]等地，是国际[[科学]]交流和[[互联网]]的常用语言。

== 文字 ==
英语用拉丁字母书写，与使用[[汉字]]的[[汉语]]不同。

[[Category:语言]]</text></revision>
</page>
<page>
<title>唐朝</title><ns>0</ns><id>102</id>
<revision><id>1102</id><text xml:space="preserve">'''唐朝'''（618年－907年）是[[中国]]历史上的朝代，都城长安即今天的[[西安]]，[[唐诗]]是它的[[文学]]代表。

== 文化 ==
唐朝出现了[[李白]]、[[杜甫]]等诗人，[[日本]]多次派使节前来学习。

[[Category:历史]]</text></revision>
</page>
<page>
<title>科学</title><ns>0</ns><id>103</id>
<revision><id>1103</id><text xml:space="preserve">'''科学'''是通过观察和实验认识世界的知识体系，包括[[物理学]]、[[化学]]和[[生物学]]。

== 方法 ==
科学家提出假说，用[[数学]]和实验检验；[[诺贝尔奖]]表彰其中的重大发现。

[[Category:科学]]</text></revision>
</page>
<page>
<title>物理学</title><ns>0</ns><id>104</id>
<revision><id>1104</id><text xml:space="preserve">'''物理学'''是研究物质、能量和运动的[[科学]]，以[[数学]]为工具，对象小到[[原子]]，大到宇宙。

== 发展 ==
[[牛顿]]建立经典力学，[[爱因斯坦]]提出[[相对论]]，[[玛丽·居里]]研究了[[放射性]]。

[[Category:物理学]]</text></revision>
</page>
<page>
<title>化学</title><ns>0</ns><id>105</id>
<revision><id>1105</id><text xml:space="preserve">'''化学'''是研究物质组成和变化的[[科学]]，关注[[化学元素]]的[[原子]]如何结合成分子。

== 应用 ==
化学与[[物理学]]关系密切，可用来合成[[药物]]；[[居里夫人]]是著名的化学家。

[[Category:化学]]</text></revision>
</page>
<page>
<title>生物学</title><ns>0</ns><id>106</id>
<revision><id>1106</id><text xml:space="preserve">'''生物学'''是研究生命的[[科学]]，对象包括[[动物]]、[[植物]]和[[细菌]]。

== 分支 ==
生物学研究[[细胞]]、遗传和演化，是[[医学]]的基础。

[[Category:生物学]]</text></revision>
</page>
<page>
<title>数学</title><ns>0</ns><id>107</id>
<revision><id>1107</id><text xml:space="preserve">'''数学'''是研究数量、结构和空间的学科，是[[物理学]]等[[科学]]的工具，也是[[算法]]的基础。

== 分支 ==
数学包括代数、几何和微积分，[[牛顿]]是微积分的创立者之一，[[计算机]]则用于数值计算。

[[Category:数学]]</text></revision>
</page>
<page>
<title>玛丽·居里</title><ns>0</ns><id>108</id>
<revision><id>1108</id><text xml:space="preserve">'''玛丽·居里'''（1867年－1934年），又称居里夫人，是生于波兰的[[法国]]科学家，研究[[放射性]]，与丈夫发现了钋和[[镭]]。

== 荣誉 ==
她在[[巴黎]]工作，两次获得[[诺贝尔奖]]：1903年的[[物理学]]奖和1911年的[[化学]]奖。&lt;ref&gt;1903年的奖项与皮埃尔·居里、亨利·贝克勒尔分享。&lt;/ref&gt;

[[Category:物理学家]][[Category:化学家]]</text></revision>
</page>
<page>
<title>爱因斯坦</title><ns>0</ns><id>109</id>
<revision><id>1109</id><text xml:space="preserve">'''阿尔伯特·爱因斯坦'''（1879年－1955年）是生于德国的理论[[物理学]]家，创立[[相对论]]，1933年移居[[美国]]。

== 成就 ==
他修正了[[牛顿]]的引力理论，并因光电效应定律获得1921年的[[诺贝尔奖]]。

[[Category:物理学家]]</text></revision>
</page>
<page>
<title>牛頓</title><ns>0</ns><id>110</id>
<revision><id>1110</id><text xml:space="preserve">'''艾薩克·牛頓'''是英國的[[物理學]]家和[[數學]]家，提出運動定律與萬有引力定律，奠定近代[[科學]]的基礎。

== 影響 ==
他的理論解釋了[[地球]]繞[[太阳]]的運動，後來由[[愛因斯坦]]的[[相對論]]推廣。

[[Category:物理學家]]</text></revision>
</page>
<page>
<title>相對論</title><ns>0</ns><id>111</id>
<revision><id>1111</id><text xml:space="preserve">'''相對論'''是[[愛因斯坦]]提出的[[物理學]]理論，描述時間、空間和引力，修正了[[牛頓]]力學。

== 驗證 ==
廣義相對論預言星光經過[[太陽]]附近會偏折，這已得到[[科學]]觀測證實。

[[Category:物理學]]</text></revision>
</page>
<page>
<title>镭</title><ns>0</ns><id>112</id>
<revision><id>1112</id><text xml:space="preserve">'''镭'''是具有强[[放射性]]的[[化学元素]]，符号Ra，1898年由[[玛丽·居里]]和丈夫发现。

== 性质 ==
镭的[[原子]]序数是88，[[化学]]性质活泼，曾用于治疗[[癌症]]。

[[Category:化学元素]]</text></revision>
</page>
<page>
<title>放射性</title><ns>0</ns><id>113</id>
<revision><id>1113</id><text xml:space="preserve">'''放射性'''是不稳定的[[原子]]核自发放出射线的性质，[[镭]]、铀等[[化学元素]]都有放射性。

== 研究 ==
[[玛丽·居里]]是这一[[物理学]]领域的先驱，射线如今用于[[癌症]]的治疗。

[[Category:物理学]]</text></revision>
</page>
<page>
<title>原子</title><ns>0</ns><id>114</id>
<revision><id>1114</id><text xml:space="preserve">'''原子'''是[[化学元素]]保持[[化学]]性质的最小单位，由原子核和电子组成，也是[[物理学]]的研究对象。

== 结构 ==
两个氢原子和一个[[氧]]原子组成[[水]]分子；不稳定的原子核有[[放射性]]。

[[Category:物理学]][[Category:化学]]</text></revision>
</page>
<page>
<title>化学元素</title><ns>0</ns><id>115</id>
<revision><id>1115</id><text xml:space="preserve">'''化学元素'''是质子数相同的一类[[原子]]，如[[氧]]、[[黄金|金]]和[[镭]]。

== 周期表 ==
元素周期表按原子序数排列元素，是[[化学]]的基本工具，其中一些元素有[[放射性]]。

[[Category:化学元素]]</text></revision>
</page>
<page>
<title>氧</title><ns>0</ns><id>116</id>
<revision><id>1116</id><text xml:space="preserve">'''氧'''是符号为O的[[化学元素]]，是[[水]]的成分，氧气约占[[地球]]大气体积的21%。

== 作用 ==
[[植物]]的[[光合作用]]产生氧气，[[血液]]把它运到全身。

[[Category:化学元素]]</text></revision>
</page>
<page>
<title>水</title><ns>0</ns><id>117</id>
<revision><id>1117</id><text xml:space="preserve">'''水'''是由氢、[[氧]]两种[[化学元素]]组成的无色液体，覆盖[[地球]]表面约七成。

== 分布 ==
水主要存在于[[海洋]]、冰川、地下和[[河流]]中，[[动物]]和[[植物]]都离不开它。

[[Category:化学]]</text></revision>
</page>
<page>
<title>諾貝爾獎</title><ns>0</ns><id>118</id>
<revision><id>1118</id><text xml:space="preserve">'''諾貝爾獎'''是1901年起頒發的國際獎項，設有[[物理學]]、[[化學]]、生理學或[[醫學]]、[[文學]]與和平獎。

== 得主 ==
著名得主有[[瑪麗·居里]]和[[愛因斯坦]]。

[[Category:科學]]</text></revision>
</page>
<page>
<title>细胞</title><ns>0</ns><id>119</id>
<revision><id>1119</id><text xml:space="preserve">'''细胞'''是生物结构和功能的基本单位，[[动物]]和[[植物]]由许多细胞组成，[[细菌]]只有一个。

== 结构 ==
细胞含有遗传物质和[[蛋白质]]，是[[生物学]]的研究重点。

[[Category:生物学]]</text></revision>
</page>
<page>
<title>蛋白质</title><ns>0</ns><id>120</id>
<revision><id>1120</id><text xml:space="preserve">'''蛋白质'''是由氨基酸组成的大分子，是[[细胞]]的主要成分，[[牛奶]]和[[鱼]]中含量丰富。

== 功能 ==
酶和抗体大多是蛋白质，人体从[[食物]]中获取所需的氨基酸，[[生物学]]研究它们的结构。

[[Category:生物学]]</text></revision>
</page>
<page>
<title>太阳</title><ns>0</ns><id>121</id>
<revision><id>1121</id><text xml:space="preserve">'''太阳'''是太阳系中心的恒星，[[地球]]绕它公转，[[月球]]反射它的光，[[植物]]靠它进行[[光合作用]]。

== 能量 ==
太阳的能量来自氢[[原子]]核的聚变，这一过程由[[物理学]]解释。

[[Category:天文学]]</text></revision>
</page>
<page>
<title>地球</title><ns>0</ns><id>122</id>
<revision><id>1122</id><text xml:space="preserve">'''地球'''是距[[太阳]]第三近的行星，有一颗天然卫星[[月球]]，表面大部分是[[海洋]]。

== 环境 ==
地球有液态[[水]]和含[[氧]]的大气，是已知唯一有生命的星球。

[[Category:天文学]][[Category:自然地理]]</text></revision>
</page>
<page>
<title>月球</title><ns>0</ns><id>123</id>
<revision><id>1123</id><text xml:space="preserve">'''月球'''俗称月亮，是[[地球]]的天然卫星，反射[[太阳]]光，它的引力造成[[海洋]]潮汐。

== 探索 ==
1969年，[[美国]]宇航员首次登上月球，带回岩石供[[科学]]研究。

[[Category:天文学]]</text></revision>
</page>
<page>
<title>中国</title><ns>0</ns><id>124</id>
<revision><id>1124</id><text xml:space="preserve">'''中国'''位于东亚，首都是[[北京]]，通用[[汉语]]，主要河流有[[长江]]和[[黄河]]。

== 城市 ==
[[上海]]、[[西安]]、[[成都]]和[[杭州]]都是重要城市。

[[Category:国家]]</text></revision>
</page>
<page>
<title>北京</title><ns>0</ns><id>125</id>
<revision><id>1125</id><text xml:space="preserve">'''北京'''是[[中国]]的首都，位于华北平原北部，有[[故宫]]和[[长城]]等古迹。

== 发展 ==
北京举办过2008年[[奥运会]]，有[[高速鐵路]]通往[[上海]]。

[[Category:中国城市]]</text></revision>
</page>
<page>
<title>上海</title><ns>0</ns><id>126</id>
<revision><id>1126</id><text xml:space="preserve">'''上海'''是[[中国]]东部的直辖市，位于[[长江]]入海口，邻近[[杭州]]。

== 经济 ==
上海是港口和[[金融]]中心，设有[[证券交易所]]，与[[北京]]同为特大城市。

[[Category:中国城市]]</text></revision>
</page>
<page>
<title>西安</title><ns>0</ns><id>127</id>
<revision><id>1127</id><text xml:space="preserve">'''西安'''古称长安，是[[中国]]陕西省的省会，曾是[[唐朝]]的都城，位于[[黄河]]支流渭河之滨。

== 古迹 ==
西安有兵马俑和大雁塔，与[[北京]]、[[杭州]]同为著名古都。

[[Category:中国城市]]</text></revision>
</page>
<page>
<title>成都</title><ns>0</ns><id>128</id>
<revision><id>1128</id><text xml:space="preserve">'''成都'''是[[中国]]四川省的省会，位于[[长江]]上游的四川盆地，以[[大熊猫]]闻名。

== 名胜 ==
城中有[[杜甫]]草堂和许多[[茶]]馆，高铁可直达[[西安]]。

[[Category:中国城市]]</text></revision>
</page>
<page>
<title>杭州</title><ns>0</ns><id>129</id>
<revision><id>1129</id><text xml:space="preserve">'''杭州'''是[[中国]]浙江省的省会，邻近[[上海]]，以西湖和龙井[[茶]]闻名。

== 历史 ==
杭州曾是南宋的都城，大运河从这里通往[[北京]]。

[[Category:中国城市]]</text></revision>
</page>
<page>
<title>香港</title><ns>0</ns><id>130</id>
<revision><id>1130</id><text xml:space="preserve">'''香港'''是[[中國]]的特別行政區，位於珠江口東側，通行粵語和[[英語]]，是國際[[金融]]中心。

== 經濟 ==
香港與[[上海]]都是重要港口，設有[[證券交易所]]和眾多[[銀行]]。

[[Category:中國城市]]</text></revision>
</page>
<page>
<title>臺灣</title><ns>0</ns><id>131</id>
<revision><id>1131</id><text xml:space="preserve">'''臺灣'''是位於東亞、太平洋西側的島嶼，四面環[[海洋|海]]，東北方是[[日本]]，北部有[[臺北]]。

== 物產 ==
島上多山，出產[[茶]]、[[鳳梨]]和[[香蕉]]，[[晶片]]製造業發達。

[[Category:島嶼]]</text></revision>
</page>
<page>
<title>臺北</title><ns>0</ns><id>132</id>
<revision><id>1132</id><text xml:space="preserve">'''臺北'''是[[台湾]]北部的城市，位於盆地之中，淡水河等[[河流]]流經此地，居民多說[[漢語]]。

== 交通 ==
臺北有[[地铁|捷運]]和[[高速鐵路]]，地標是臺北101。

[[Category:城市]]</text></revision>
</page>
<page>
<title>长江</title><ns>0</ns><id>133</id>
<revision><id>1133</id><text xml:space="preserve">'''长江'''是[[中国]]最长的[[河流]]，长约6300公里，发源于青藏高原，在[[上海]]注入东海。

== 流域 ==
长江流域盛产[[水稻]]，[[船]]运发达，与[[黄河]]同为中华文明的发源地。&lt;ref name="length"&gt;长度因源头的认定而略有出入。&lt;/ref&gt;

[[Category:河流]]</text></revision>
</page>
<page>
<title>黄河</title><ns>0</ns><id>134</id>
<revision><id>1134</id><text xml:space="preserve">'''黄河'''是[[中国]]第二长的[[河流]]，仅次于[[长江]]，发源于青藏高原，注入渤海。

== 流域 ==
黄河流经黄土高原，[[水]]中泥沙很多，流域盛产[[小麦]]，有[[西安]]等古都。

[[Category:河流]]</text></revision>
</page>
<page>
<title>河流</title><ns>0</ns><id>135</id>
<revision><id>1135</id><text xml:space="preserve">'''河流'''是沿地表河道流动的天然[[水]]流，多数汇入[[海洋]]，如[[长江]]和[[黄河]]。

== 作用 ==
河流可以灌溉、发电和行[[船]]，也是淡水[[鱼]]的栖息地。

[[Category:河流]]</text></revision>
</page>
<page>
<title>海洋</title><ns>0</ns><id>136</id>
<revision><id>1136</id><text xml:space="preserve">'''海洋'''是[[地球]]表面相连的广大咸[[水]]水域，许多[[河流]]最终流入其中。

== 资源 ==
海洋里生活着[[鱼]]和[[鲸]]，也是[[船]]舶运输的通道。

[[Category:自然地理]]</text></revision>
</page>
<page>
<title>长城</title><ns>0</ns><id>137</id>
<revision><id>1137</id><text xml:space="preserve">[[File:Great Wall.jpg|thumb|240px|[[北京]]附近的长城]]
'''长城'''是[[中国]]古代修筑的军事防御工程，[[北京]]的八达岭是著名的一段，部分地段邻近[[黄河]]。

== 历史 ==
现存长城多建于明代，1987年与[[故宫]]一同列入世界遗产。

[[Category:古迹]]</text></revision>
</page>
<page>
<title>故宫</title><ns>0</ns><id>138</id>
<revision><id>1138</id><text xml:space="preserve">'''故宫'''又称紫禁城，是[[中国]]明清两代的皇宫，位于[[北京]]市中心，与[[长城]]齐名。

== 收藏 ==
故宫现为博物院，部分清宫旧藏保存在[[臺北]]。

[[Category:古迹]]</text></revision>
</page>
<page>
<title>日本</title><ns>0</ns><id>139</id>
<revision><id>1139</id><text xml:space="preserve">'''日本'''是东亚的岛国，首都是东京，与[[中国]]隔[[海洋|海]]相望，文字中使用[[汉字]]。

== 经济 ==
日本的[[汽车]]工业发达，1964年开通了[[高速铁路]]新干线。

[[Category:国家]]</text></revision>
</page>
<page>
<title>美国</title><ns>0</ns><id>140</id>
<revision><id>1140</id><text xml:space="preserve">'''美国'''是北美洲的联邦制国家，通用[[英语]]，最大城市是[[纽约]]，货币是[[美元]]。

== 产业 ==
美国有[[微软]]、[[苹果公司]]等企业，也是[[爵士乐]]的发源地。

[[Category:国家]]</text></revision>
</page>
<page>
<title>纽约</title><ns>0</ns><id>141</id>
<revision><id>1141</id><text xml:space="preserve">'''纽约'''是[[美国]]人口最多的城市，位于东海岸，是[[金融]]中心，[[地铁]]全天运行。

== 经济 ==
华尔街有纽约[[证券交易所]]和许多[[银行]]。

[[Category:城市]]</text></revision>
</page>
<page>
<title>法国</title><ns>0</ns><id>142</id>
<revision><id>1142</id><text xml:space="preserve">'''法国'''是西欧国家，首都是[[巴黎]]，以[[文学]]、艺术和[[葡萄]]酒闻名。

== 交通 ==
法国有发达的[[高速铁路]]和[[飞机]]制造业。

[[Category:国家]]</text></revision>
</page>
<page>
<title>巴黎</title><ns>0</ns><id>143</id>
<revision><id>1143</id><text xml:space="preserve">'''巴黎'''是[[法国]]的首都，位于塞纳[[河流|河]]畔，举办过三届夏季[[奥运会]]。

== 名胜 ==
巴黎有埃菲尔铁塔、卢浮宫和密集的[[地铁]]，[[玛丽·居里]]曾在这里任教。

[[Category:城市]]</text></revision>
</page>
<page>
<title>体育</title><ns>0</ns><id>144</id>
<revision><id>1144</id><text xml:space="preserve">'''体育'''是锻炼身体、进行竞技的活动，项目有[[足球]]、[[篮球]]、[[游泳]]和[[田径]]。

== 比赛 ==
[[运动员]]在[[教练]]指导下训练，参加联赛、锦标赛和[[奥运会]]，争夺冠军。

[[Category:体育]]</text></revision>
</page>
<page>
<title>足球</title><ns>0</ns><id>145</id>
<revision><id>1145</id><text xml:space="preserve">'''足球'''是两支球队各派十一名球员、主要用脚踢球的[[体育]]项目，最高赛事是[[世界盃]]，比赛由[[裁判]]执法。

== 规则 ==
比赛分上下半场，前锋射门，门将防守，进球多的一队获胜；[[教练]]可以换上替补[[运动员]]。

[[Category:球类运动]]</text></revision>
</page>
<page>
<title>篮球</title><ns>0</ns><id>146</id>
<revision><id>1146</id><text xml:space="preserve">'''篮球'''是两队各五名球员投篮得分的[[体育]]项目，1891年起源于[[美国]]，是[[奥运会]]项目。

== 规则 ==
球员运球、传球、争抢篮板，远投可得三分；[[裁判]]判罚犯规，[[教练]]安排战术，与[[足球]]一样有职业联赛。

[[Category:球类运动]]</text></revision>
</page>
<page>
<title>排球</title><ns>0</ns><id>147</id>
<revision><id>1147</id><text xml:space="preserve">'''排球'''是两队各六名[[运动员]]隔网击球的[[体育]]项目，与[[篮球]]一样起源于美国。

== 规则 ==
球队靠发球、扣球和拦网得分，[[奥运会]]比赛采用五局三胜制，由[[裁判]]执法。

[[Category:球类运动]]</text></revision>
</page>
<page>
<title>乒乓球</title><ns>0</ns><id>148</id>
<revision><id>1148</id><text xml:space="preserve">'''乒乓球'''是在球台上用球拍隔网击球的[[体育]]项目，由[[網球]]演变而来，在[[中国]]十分普及。

== 比赛 ==
比赛有单打、双打和团体，每局十一分，[[运动员]]靠旋转和速度取胜，1988年进入[[奥运会]]。

[[Category:球类运动]]</text></revision>
</page>
<page>
<title>網球</title><ns>0</ns><id>149</id>
<revision><id>1149</id><text xml:space="preserve">'''網球'''是選手用球拍隔網擊球的[[體育]]項目，與[[羽毛球]]、[[乒乓球]]一樣分單打和雙打。

== 比賽 ==
比賽按分、局、盤計分，[[運動員]]輪流發球，重要賽事有四大滿貫和[[奧運會]]。

[[Category:球類運動]]</text></revision>
</page>
<page>
<title>羽毛球</title><ns>0</ns><id>150</id>
<revision><id>1150</id><text xml:space="preserve">'''羽毛球'''是用球拍隔網擊打帶羽毛的球的[[體育]]項目，場地比[[網球]]小，1992年成為[[奧運會]]正式項目。

== 比賽 ==
比賽分單打和雙打，[[運動員]]以扣殺和吊球得分，由[[裁判]]判定是否出界。

[[Category:球類運動]]</text></revision>
</page>
<page>
<title>游泳</title><ns>0</ns><id>151</id>
<revision><id>1151</id><text xml:space="preserve">'''游泳'''是人在[[水]]中前进的活动，也是[[奥运会]]的[[体育]]项目。

== 比赛 ==
泳姿有自由泳、蛙泳、仰泳和蝶泳，[[运动员]]在泳池中比速度，和[[田径]]一样产生许多金牌与纪录。

[[Category:体育项目]]</text></revision>
</page>
<page>
<title>田径</title><ns>0</ns><id>152</id>
<revision><id>1152</id><text xml:space="preserve">'''田径'''是跑、跳、投掷等[[体育]]项目的总称，包括短跑、跳远和[[马拉松]]，是[[奥运会]]的基础大项。

== 比赛 ==
[[运动员]]在跑道或场地上比赛，[[裁判]]记录成绩，预赛领先的选手进入决赛。

[[Category:体育项目]]</text></revision>
</page>
<page>
<title>马拉松</title><ns>0</ns><id>153</id>
<revision><id>1153</id><text xml:space="preserve">'''马拉松'''是全程42.195公里的长跑比赛，属于[[田径]]，是[[奥运会]]的[[体育]]项目。

== 赛事 ==
[[北京]]、[[纽约]]等城市每年举办马拉松，[[运动员]]需要长期训练耐力才能跑到终点。

[[Category:体育项目]]</text></revision>
</page>
<page>
<title>奥林匹克运动会</title><ns>0</ns><id>154</id>
<revision><id>1154</id><text xml:space="preserve">'''奥林匹克运动会'''简称奥运会，是国际综合[[体育]]赛事，夏季和冬季赛事各四年一届，项目有[[田径]]、[[游泳]]和[[篮球]]。

== 历史 ==
首届现代奥运会1896年在雅典举行，如今各项目前三名的[[运动员]]获得金、银、铜牌；[[北京]]和[[巴黎]]都曾主办。

[[Category:体育赛事]]</text></revision>
</page>
<page>
<title>世界盃</title><ns>0</ns><id>155</id>
<revision><id>1155</id><text xml:space="preserve">'''世界盃'''是國際足總主辦的[[足球]]賽事，四年一屆，與[[奧運會]]同為最受球迷關注的[[體育]]比賽。

== 賽制 ==
各國球隊經小組賽和淘汰賽晉級決賽，爭奪冠軍；[[教练]]挑選球員，[[裁判]]來自各大洲。

[[Category:體育賽事]]</text></revision>
</page>
<page>
<title>运动员</title><ns>0</ns><id>156</id>
<revision><id>1156</id><text xml:space="preserve">'''运动员'''是接受训练、参加[[体育]]比赛的选手，在[[足球]]、[[篮球]]中也称球员。

== 训练 ==
运动员跟随[[教练]]提高体能和技术，争取在赛季中夺冠或参加[[奥运会]]。

[[Category:体育]]</text></revision>
</page>
<page>
<title>教练</title><ns>0</ns><id>157</id>
<revision><id>1157</id><text xml:space="preserve">'''教练'''是指导[[运动员]]训练和比赛的人，在[[足球]]、[[篮球]]球队中负责阵容与战术。

== 职责 ==
教练分析对手、布置进攻和防守，在[[体育]]比赛中可以向[[裁判]]申请换人。

[[Category:体育]]</text></revision>
</page>
<page>
<title>裁判</title><ns>0</ns><id>158</id>
<revision><id>1158</id><text xml:space="preserve">'''裁判'''是在[[体育]]比赛中执行规则的人，判定[[运动员]]的得分与犯规，[[教练]]也须服从判罚。

== 职责 ==
[[足球]]裁判可以出示红黄牌、判罚点球，[[篮球]]裁判可以判给罚球。

[[Category:体育]]</text></revision>
</page>
<page>
<title>音乐</title><ns>0</ns><id>159</id>
<revision><id>1159</id><text xml:space="preserve">'''音乐'''是用声音表达情感的艺术，要素有旋律、节奏与和声，形式有[[歌曲]]、[[交響曲]]和[[爵士乐]]。

== 演奏 ==
音乐可以演唱，也可以用[[钢琴]]、[[小提琴]]等[[乐器]]演奏。

[[Category:音乐]]</text></revision>
</page>
<page>
<title>乐器</title><ns>0</ns><id>160</id>
<revision><id>1160</id><text xml:space="preserve">'''乐器'''是演奏[[音乐]]的器具，如[[钢琴]]、[[吉他]]和[[笛子]]。

== 分类 ==
乐器可分为弦乐、管乐和打击乐等类，乐团用它们合奏[[交响曲]]，[[小提琴]]常担任主旋律。

[[Category:乐器]]</text></revision>
</page>
<page>
<title>钢琴</title><ns>0</ns><id>161</id>
<revision><id>1161</id><text xml:space="preserve">'''钢琴'''是用琴槌敲弦发声的键盘[[乐器]]，通常有88个琴键，广泛用于古典[[音乐]]和[[爵士乐]]。

== 作品 ==
[[莫扎特]]和[[貝多芬]]写过许多钢琴曲，它也常为[[小提琴]]伴奏。

[[Category:乐器]]</text></revision>
</page>
<page>
<title>小提琴</title><ns>0</ns><id>162</id>
<revision><id>1162</id><text xml:space="preserve">'''小提琴'''是有四根弦、用弓拉奏的[[樂器]]，在[[交響曲]]等古典[[音樂]]中十分重要。

== 作品 ==
[[貝多芬]]和[[莫扎特]]都寫過小提琴與[[鋼琴]]合奏的奏鳴曲。

[[Category:樂器]]</text></revision>
</page>
<page>
<title>吉他</title><ns>0</ns><id>163</id>
<revision><id>1163</id><text xml:space="preserve">'''吉他'''是通常有六根弦的拨弦[[乐器]]，常用于流行[[音乐]]和[[爵士乐]]。

== 演奏 ==
吉他和[[钢琴]]一样能弹和弦，适合为[[歌曲]]伴奏。

[[Category:乐器]]</text></revision>
</page>
<page>
<title>笛子</title><ns>0</ns><id>164</id>
<revision><id>1164</id><text xml:space="preserve">'''笛子'''是[[中国]]传统的横吹[[乐器]]，多用[[竹]]制成。

== 演奏 ==
笛子音色清亮，用于民族[[音乐]]合奏，也为戏曲和[[歌曲]]伴奏。

[[Category:乐器]][[Category:综合小作品]]</text></revision>
</page>
<page>
<title>歌曲</title><ns>0</ns><id>165</id>
<revision><id>1165</id><text xml:space="preserve">'''歌曲'''是歌词与旋律结合、由歌手演唱的[[音乐]]，歌词常像[[诗]]一样押韵，可用[[乐器]]伴奏。

== 伴奏 ==
流行歌曲常用[[吉他]]和[[钢琴]]伴奏。

[[Category:音乐]]</text></revision>
</page>
<page>
<title>交響曲</title><ns>0</ns><id>166</id>
<revision><id>1166</id><text xml:space="preserve">'''交響曲'''是由管弦樂團演奏的大型[[音樂]]作品，通常有四個樂章，使用[[小提琴]]等多種[[樂器]]。

== 作曲家 ==
海頓、[[莫扎特]]和[[貝多芬]]是交響曲的代表作曲家。

[[Category:音樂]]</text></revision>
</page>
<page>
<title>爵士乐</title><ns>0</ns><id>167</id>
<revision><id>1167</id><text xml:space="preserve">'''爵士乐'''是起源于[[美国]]新奥尔良非裔社区的[[音乐]]，重视用[[乐器]]即兴演奏。

== 乐队 ==
爵士乐队常用萨克斯管、小号、[[钢琴]]和[[吉他]]，[[纽约]]是它的重镇。

[[Category:音乐]]</text></revision>
</page>
<page>
<title>貝多芬</title><ns>0</ns><id>168</id>
<revision><id>1168</id><text xml:space="preserve">'''貝多芬'''（1770年－1827年）是德國作曲家和[[鋼琴]]家，完成了九部[[交響曲]]，對西方[[音樂]]影響深遠。

== 生平 ==
他受[[莫扎特]]影響，長住維也納，聽力衰退後仍繼續作曲，也寫過[[小提琴]]協奏曲。

[[Category:作曲家]]</text></revision>
</page>
<page>
<title>莫扎特</title><ns>0</ns><id>169</id>
<revision><id>1169</id><text xml:space="preserve">'''莫扎特'''（1756年－1791年）是奥地利作曲家，自幼演奏[[钢琴]]和[[小提琴]]，是古典[[音乐]]的代表人物。

== 作品 ==
他写有歌剧《魔笛》和四十多部[[交响曲]]，影响了[[贝多芬]]。

[[Category:作曲家]]</text></revision>
</page>
<page>
<title>醫學</title><ns>0</ns><id>170</id>
<revision><id>1170</id><text xml:space="preserve">'''醫學'''是預防、診斷和治療[[疾病]]的學科，以[[生物學]]為基礎，由[[醫生]]在[[醫院]]中實踐。

== 方法 ==
臨床醫學用[[藥物]]和[[手术]]治療患者，預防醫學以[[疫苗]]和篩檢維護健康。

[[Category:醫學]]</text></revision>
</page>
<page>
<title>医生</title><ns>0</ns><id>171</id>
<revision><id>1171</id><text xml:space="preserve">'''医生'''是受过[[医学]]训练、为患者诊断和治疗[[疾病]]的专业人员，多在[[医院]]工作。

== 工作 ==
医生在门诊询问症状、安排检查、开[[药物]]或做[[手术]]，与[[护士]]一起照顾病人。

[[Category:医疗]]</text></revision>
</page>
<page>
<title>医院</title><ns>0</ns><id>172</id>
<revision><id>1172</id><text xml:space="preserve">'''医院'''是诊治[[疾病]]的医疗机构，由[[医生]]和[[护士]]为患者服务。

== 科室 ==
医院设有门诊、急诊、病房和[[手术]]室，提供检查、[[药物]]治疗和康复，也从事[[医学]]研究。

[[Category:医疗]]</text></revision>
</page>
<page>
<title>护士</title><ns>0</ns><id>173</id>
<revision><id>1173</id><text xml:space="preserve">'''护士'''是从事护理的专业人员，在[[医院]]里与[[医生]]合作，照顾患有[[疾病]]的病人。

== 工作 ==
护士测量体温和血压，按医嘱给患者使用[[药物]]、接种[[疫苗]]，并协助[[手术]]。

[[Category:医疗]]</text></revision>
</page>
<page>
<title>疾病</title><ns>0</ns><id>174</id>
<revision><id>1174</id><text xml:space="preserve">'''疾病'''是身体功能出现异常的状态，如[[感冒]]、[[糖尿病]]和[[癌症]]，有些由[[病毒]]或[[细菌]]感染引起。

== 诊治 ==
患者出现症状后可到[[医院]]就诊，由[[医生]]诊断并用[[药物]]治疗。

[[Category:疾病]]</text></revision>
</page>
<page>
<title>感冒</title><ns>0</ns><id>175</id>
<revision><id>1175</id><text xml:space="preserve">'''感冒'''是由[[病毒]]引起的上呼吸道[[疾病]]，症状有咳嗽、流涕和咽痛，[[抗生素]]对它无效。

== 治疗 ==
患者多能自愈，[[药物]]可缓解症状；持续发热时应请[[医生]]检查。

[[Category:疾病]]</text></revision>
</page>
<page>
<title>癌症</title><ns>0</ns><id>176</id>
<revision><id>1176</id><text xml:space="preserve">'''癌症'''是[[细胞]]失控增殖并侵犯其他组织的[[疾病]]，又称恶性肿瘤，是[[医学]]研究的重点。

== 治疗 ==
[[医生]]用[[手术]]、放疗和[[药物]]治疗患者，早期筛查能提高部分癌症的治愈率。

[[Category:疾病]]</text></revision>
</page>
<page>
<title>糖尿病</title><ns>0</ns><id>177</id>
<revision><id>1177</id><text xml:space="preserve">'''糖尿病'''是[[血液]]中葡萄糖长期偏高的慢性[[疾病]]，与胰岛素不足或作用减弱有关，会损害[[心臟]]和肾脏。

== 治疗 ==
患者需要监测血糖、控制饮食，按[[医生]]的建议使用[[药物]]，定期到[[医院]]复查。

[[Category:疾病]]</text></revision>
</page>
<page>
<title>藥物</title><ns>0</ns><id>178</id>
<revision><id>1178</id><text xml:space="preserve">'''藥物'''是用來預防或治療[[疾病]]的物質，如[[抗生素]]，處方藥須由[[醫生]]開立。

== 研發 ==
新藥要通過臨床試驗，確認療效和副作用，才能在[[醫院]]供患者服用，是[[醫學]]與[[化學]]合作的成果。

[[Category:醫療]]</text></revision>
</page>
<page>
<title>抗生素</title><ns>0</ns><id>179</id>
<revision><id>1179</id><text xml:space="preserve">'''抗生素'''是杀灭或抑制[[细菌]]的[[药物]]，如青霉素，用于治疗细菌感染引起的[[疾病]]。

== 使用 ==
抗生素对[[病毒]]无效，滥用会加剧耐药，患者应遵照[[医生]]的处方。

[[Category:医疗]]</text></revision>
</page>
<page>
<title>疫苗</title><ns>0</ns><id>180</id>
<revision><id>1180</id><text xml:space="preserve">'''疫苗'''是促使人体产生免疫力的制剂，用来预防[[病毒]]或[[细菌]]引起的[[疾病]]。

== 接种 ==
儿童和老人常在[[医院]]或社区门诊由[[护士]]接种疫苗，这是预防[[医学]]控制传染病的重要手段。

[[Category:医疗]]</text></revision>
</page>
<page>
<title>手术</title><ns>0</ns><id>181</id>
<revision><id>1181</id><text xml:space="preserve">'''手术'''是外科[[医生]]用器械切除或修复组织、治疗[[疾病]]的方法，通常在[[医院]]进行。

== 过程 ==
患者先接受麻醉[[药物]]，术后由[[护士]]护理，预防感染并逐步康复。

[[Category:医疗]]</text></revision>
</page>
<page>
<title>病毒</title><ns>0</ns><id>182</id>
<revision><id>1182</id><text xml:space="preserve">{{otheruses|病毒 (消歧义)}}
'''病毒'''是只能在活[[细胞]]内复制的微小病原体，会引起[[感冒]]、流感等[[疾病]]。

== 预防 ==
病毒比[[细菌]]小得多，[[疫苗]]能预防部分感染，有些可用抗病毒[[药物]]治疗。

[[Category:微生物]]</text></revision>
</page>
<page>
<title>细菌</title><ns>0</ns><id>183</id>
<revision><id>1183</id><text xml:space="preserve">'''细菌'''是没有细胞核的单[[细胞]]微生物，比[[病毒]]大，少数种类会引起[[疾病]]。

== 防治 ==
[[医生]]用[[抗生素]]治疗细菌感染，[[医院]]靠消毒减少传播。

[[Category:微生物]]</text></revision>
</page>
<page>
<title>心臟</title><ns>0</ns><id>184</id>
<revision><id>1184</id><text xml:space="preserve">'''心臟'''是推動[[血液]]循環的肌肉器官，把[[氧]]氣和養分送到全身的[[細胞]]。

== 疾病 ==
高血壓會增加心臟[[疾病]]的風險，[[醫生]]用心電圖檢查，以[[藥物]]或[[手術]]治療。

[[Category:人體]]</text></revision>
</page>
<page>
<title>血液</title><ns>0</ns><id>185</id>
<revision><id>1185</id><text xml:space="preserve">'''血液'''是在[[心脏]]和血管中流动的液体，由血浆和血[[细胞]]组成，负责运送[[氧]]气。

== 检查 ==
[[医生]]通过验血诊断[[疾病]]，[[手术]]中失血过多的患者需要输血。

[[Category:人体]]</text></revision>
</page>
<page>
<title>维生素</title><ns>0</ns><id>186</id>
<revision><id>1186</id><text xml:space="preserve">'''维生素'''是人体需要量很少却不可缺少的有机物，多从[[水果]]、[[蔬菜]]等[[食物]]中获得。

== 缺乏 ==
缺乏维生素会引起[[疾病]]，例如缺少维生素C会得坏血病，多吃[[橙]]可以预防。

[[Category:人体]][[Category:食物]]</text></revision>
</page>
<page>
<title>金融</title><ns>0</ns><id>187</id>
<revision><id>1187</id><text xml:space="preserve">'''金融'''是与[[货币]]和资金流通有关的经济活动，涉及[[银行]]、[[股票]]和[[保險]]。

== 市场 ==
[[公司]]通过[[贷款]]或发行[[债券]]融资，投资者承担风险并获取收益。

[[Category:金融]]</text></revision>
</page>
<page>
<title>银行</title><ns>0</ns><id>188</id>
<revision><id>1188</id><text xml:space="preserve">'''银行'''是吸收存款、发放[[贷款]]并办理[[货币]]结算的[[金融]]机构。

== 业务 ==
银行按[[利率]]向储户付息，也为[[公司]]承销[[债券]]；中央银行负责货币政策。

[[Category:金融机构]]</text></revision>
</page>
<page>
<title>货币</title><ns>0</ns><id>189</id>
<revision><id>1189</id><text xml:space="preserve">'''货币'''俗称钱，是交换商品的媒介，如[[人民币]]和[[美元]]，历史上[[黄金]]也曾充当货币。

== 发行 ==
现代货币多由中央[[银行]]发行，[[利率]]和汇率是[[金融]]市场的重要价格。

[[Category:货币]]</text></revision>
</page>
<page>
<title>人民币</title><ns>0</ns><id>190</id>
<revision><id>1190</id><text xml:space="preserve">'''人民币'''是[[中国]]的法定[[货币]]，单位是元，由中国人民[[银行]]发行。

== 汇率 ==
人民币兑[[美元]]的汇率受贸易、[[利率]]和[[金融]]市场影响。

[[Category:货币]]</text></revision>
</page>
<page>
<title>美元</title><ns>0</ns><id>191</id>
<revision><id>1191</id><text xml:space="preserve">'''美元'''是[[美国]]的法定[[货币]]，也是各国中央[[银行]]主要的储备货币。

== 地位 ==
国际[[金融]]市场上的[[黄金]]和石油多用美元计价，它与[[人民币]]可按汇率兑换。

[[Category:货币]]</text></revision>
</page>
<page>
<title>黄金</title><ns>0</ns><id>192</id>
<revision><id>1192</id><text xml:space="preserve">'''黄金'''即金，是符号为Au的[[化学元素]]，色黄而不易腐蚀，曾长期充当[[货币]]。

== 投资 ==
中央[[银行]]储备黄金，[[金融]]市场上的金价多以[[美元]]计算。

[[Category:化学元素]][[Category:货币]]</text></revision>
</page>
<page>
<title>股票</title><ns>0</ns><id>193</id>
<revision><id>1193</id><text xml:space="preserve">'''股票'''是[[公司]]发行的所有权凭证，可在[[證券交易所]]买卖，是常见的[[金融]]资产。

== 投资 ==
股东可以分红，股价随业绩和[[利率]]涨跌，风险通常高于[[债券]]和[[银行]]存款。

[[Category:证券]]</text></revision>
</page>
<page>
<title>债券</title><ns>0</ns><id>194</id>
<revision><id>1194</id><text xml:space="preserve">'''债券'''是政府或[[公司]]为借款而发行的[[金融]]凭证，按约定的[[利率]]付息。

== 投资 ==
债券和[[股票]]都能在[[证券交易所]]交易，[[银行]]是重要的投资者。

[[Category:证券]]</text></revision>
</page>
<page>
<title>證券交易所</title><ns>0</ns><id>195</id>
<revision><id>1195</id><text xml:space="preserve">'''證券交易所'''是集中買賣[[股票]]和[[債券]]的[[金融]]市場，[[公司]]可在此上市籌資。

== 分布 ==
[[紐約]]、[[上海]]和[[香港]]都有大型證券交易所。

[[Category:金融機構]][[Category:證券]]</text></revision>
</page>
<page>
<title>利率</title><ns>0</ns><id>196</id>
<revision><id>1196</id><text xml:space="preserve">'''利率'''是一定时期内利息与本金的比率，决定[[银行]]存款的收益和[[贷款]]的成本，是[[货币]]政策的工具。

== 影响 ==
利率上升时，[[债券]]价格通常下跌，[[股票]]等[[金融]]资产也受影响。

[[Category:金融]][[Category:缺少来源的条目]]</text></revision>
</page>
<page>
<title>贷款</title><ns>0</ns><id>197</id>
<revision><id>1197</id><text xml:space="preserve">'''贷款'''是[[银行]]等[[金融]]机构把资金借给个人或[[公司]]的业务。

== 偿还 ==
借款人须按期归还本金，并按[[利率]]用[[货币]]支付利息。

[[Category:金融]]</text></revision>
</page>
<page>
<title>保險</title><ns>0</ns><id>198</id>
<revision><id>1198</id><text xml:space="preserve">'''保險'''是分擔風險的[[金融]]服務，投保人向保險[[公司]]繳費，在發生事故或[[疾病]]時獲得賠償。

== 經營 ==
保險公司把保費投資於[[債券]]和[[股票]]，產品也常透過[[銀行]]銷售。

[[Category:金融]]</text></revision>
</page>
<page>
<title>公司</title><ns>0</ns><id>199</id>
<revision><id>1199</id><text xml:space="preserve">'''公司'''是依法设立、以营利为目的的企业，可以发行[[股票]]、[[债券]]或向[[银行]]借款。

== 上市 ==
[[微软]]和[[苹果公司]]都是在[[证券交易所]]上市的公司。

[[Category:公司]]</text></revision>
</page>
<page>
<title>交通</title><ns>0</ns><id>200</id>
<revision><id>1200</id><text xml:space="preserve">'''交通'''是人和货物在各地之间的运输，工具有[[汽车]]、[[火车]]、[[飞机]]和[[船]]。

== 城市交通 ==
城市居民常乘[[地铁]]或骑[[自行车]]出行。

[[Category:交通]]</text></revision>
</page>
<page>
<title>汽车</title><ns>0</ns><id>201</id>
<revision><id>1201</id><text xml:space="preserve">'''汽车'''是由发动机或电动机驱动、在[[公路]]上行驶的[[交通]]工具，比[[自行车]]快。

== 用途 ==
汽车包括轿车、公交车和货车，与[[火车]]、[[飞机]]共同运送乘客和货物。

[[Category:交通工具]]</text></revision>
</page>
<page>
<title>火車</title><ns>0</ns><id>202</id>
<revision><id>1202</id><text xml:space="preserve">'''火車'''是在鐵軌上行駛、由機車或動力車廂帶動的[[交通]]工具，運量比[[汽車]]大，速度比[[飛機]]慢。

== 發展 ==
早期火車使用蒸汽機，如今[[高速鐵路]]和[[地鐵]]多用電力，旅客在車站上下車。

[[Category:鐵路]][[Category:交通工具]]</text></revision>
</page>
<page>
<title>高速鐵路</title><ns>0</ns><id>203</id>
<revision><id>1203</id><text xml:space="preserve">'''高速鐵路'''簡稱高鐵，是供[[火車]]高速行駛的鐵路，在中程[[交通]]上與[[飛機]]競爭。

== 發展 ==
[[日本]]的新幹線最早通車，[[中國]]的營運里程最長，車站常與[[地鐵]]相連。

[[Category:鐵路]]</text></revision>
</page>
<page>
<title>地铁</title><ns>0</ns><id>204</id>
<revision><id>1204</id><text xml:space="preserve">'''地铁'''是多在地下运行的城市轨道[[交通]]，列车是电力[[火车]]，不受[[汽车]]拥堵影响。

== 运营 ==
[[北京]]、[[上海]]和[[纽约]]的地铁每天运送大量乘客。

[[Category:铁路]]</text></revision>
</page>
<page>
<title>飞机</title><ns>0</ns><id>205</id>
<revision><id>1205</id><text xml:space="preserve">'''飞机'''是靠机翼产生升力的[[交通]]工具，在[[機場]]起降，速度远高于[[火车]]和[[汽车]]。

== 历史 ==
1903年，[[美国]]的莱特兄弟完成动力飞行，后来航班取代[[船]]成为越洋旅行的主要方式。

[[Category:交通工具]]</text></revision>
</page>
<page>
<title>機場</title><ns>0</ns><id>206</id>
<revision><id>1206</id><text xml:space="preserve">'''機場'''是供[[飛機]]起降的[[交通]]設施，有跑道和航廈，旅客可搭[[地鐵]]或[[汽車]]前往。

== 樞紐 ==
[[香港]]和[[上海]]的機場是重要的航空貨運樞紐。

[[Category:交通]]</text></revision>
</page>
<page>
<title>船</title><ns>0</ns><id>207</id>
<revision><id>1207</id><text xml:space="preserve">'''船'''是在[[河流]]或[[海洋]]上航行的[[交通]]工具，在港口装卸货物。

== 运输 ==
船比[[飞机]]和[[火车]]慢，但运量大、运费低。

[[Category:交通工具]]</text></revision>
</page>
<page>
<title>自行车</title><ns>0</ns><id>208</id>
<revision><id>1208</id><text xml:space="preserve">'''自行车'''是靠脚踏驱动的两轮[[交通]]工具，不像[[汽车]]那样需要燃料，常用来接驳[[地铁]]。

== 用途 ==
在[[公路]]上骑车既是出行方式，也是一项[[体育]]运动。

[[Category:交通工具]]</text></revision>
</page>
<page>
<title>公路</title><ns>0</ns><id>209</id>
<revision><id>1209</id><text xml:space="preserve">'''公路'''是连接城乡、主要供[[汽车]]行驶的道路，与[[火车]]行驶的铁路同为陆上[[交通]]的骨干。

== 等级 ==
高速公路不许行人和[[自行车]]进入，常连接城市与[[机场]]。

[[Category:交通]][[Category:综合小作品]]</text></revision>
</page>
<page>
<title>杜鹃 (鸟)</title><ns>0</ns><id>210</id>
<revision><id>1210</id><text xml:space="preserve">'''杜鹃'''是杜鹃科[[鸟]]类的通称，栖息在[[森林]]中，主要吃[[昆虫]]。

== 习性 ==
大杜鹃又叫布谷鸟，这种[[动物]]把蛋产在别的鸟的巢里，常出现在古[[诗]]中。

[[Category:动物]]</text></revision>
</page>
<page>
<title>杜鹃花</title><ns>0</ns><id>211</id>
<revision><id>1211</id><text xml:space="preserve">'''杜鹃花'''又称映山红，是春天开[[花]]的灌木[[植物]]，多生长在山坡和[[森林]]边缘。

== 观赏 ==
杜鹃花色彩鲜艳，和[[玫瑰]]一样常种在庭园里，在[[中国]]西南种类很多。

[[Category:植物]]</text></revision>
</page>
<page>
<title>小米 (粮食)</title><ns>0</ns><id>212</id>
<revision><id>1212</id><text xml:space="preserve">'''小米'''是禾本科[[植物]]粟去壳后的籽粒，最早在[[黄河]]流域种植，是北方的传统[[食物]]。

== 食用 ==
粟比[[水稻]]和[[小麦]]耐旱，小米常用来煮粥。

[[Category:农作物]]</text></revision>
</page>
<page>
<title>小米集团</title><ns>0</ns><id>213</id>
<revision><id>1213</id><text xml:space="preserve">'''小米集团'''是2010年在[[北京]]成立的科技[[公司]]，生产[[手机]]和智能家电。

== 产品 ==
小米也开发[[软件]]、制造电动[[汽车]]，在手机市场与[[苹果公司]]竞争。

[[Category:科技公司]]</text></revision>
</page>
<page>
<title>Java (编程语言)</title><ns>0</ns><id>214</id>
<revision><id>1214</id><text xml:space="preserve">'''Java'''是1995年发布的面向对象[[编程语言]]，程序在虚拟机上运行，可跨[[操作系统]]使用，常用于[[服务器]]。

== 用途 ==
开发者用它编写企业[[软件]]、[[数据库]]应用和[[手机]]应用。

[[Category:软件]]</text></revision>
</page>
<page>
<title>爪哇岛</title><ns>0</ns><id>215</id>
<revision><id>1215</id><text xml:space="preserve">'''爪哇岛'''（{{lang|en|Java}}）是印度尼西亚人口最多的岛屿，四周是热带[[海洋]]，出产[[水稻]]和[[咖啡]]。

== 地理 ==
岛上多火山，土壤肥沃，山地有[[森林]]和[[茶]]园。

[[Category:岛屿]]</text></revision>
</page>
<page>
<title>苹果</title><ns>0</ns><id>216</id>
<revision><id>1216</id><text xml:space="preserve">'''苹果'''可以指：
* [[苹果 (水果)]]，蔷薇科果树的果实
* [[苹果公司]]，美国的科技公司
{{消歧义}}</text></revision>
</page>
<page>
<title>小米</title><ns>0</ns><id>217</id>
<revision><id>1217</id><text xml:space="preserve">'''小米'''可以指：
* [[小米 (粮食)]]，粟的籽粒
* [[小米集团]]，生产手机的科技公司
{{消歧义}}</text></revision>
</page>
<page>
<title>杜鹃</title><ns>0</ns><id>218</id>
<revision><id>1218</id><text xml:space="preserve">'''杜鹃'''可以指：
* [[杜鹃 (鸟)]]，一类鸟
* [[杜鹃花]]，一类开花的灌木
{{消歧义}}</text></revision>
</page>
<page>
<title>Java</title><ns>0</ns><id>219</id>
<revision><id>1219</id><text xml:space="preserve">'''Java'''可以指：
* [[Java (编程语言)]]，一种编程语言
* [[爪哇岛]]，印度尼西亚的岛屿
{{消歧义}}</text></revision>
</page>
<page>
<title>病毒 (消歧义)</title><ns>0</ns><id>220</id>
<revision><id>1220</id><text xml:space="preserve">'''病毒'''可以指：
* [[病毒]]，在细胞内复制的病原体
* [[计算机病毒]]，能自我复制的恶意软件
{{消歧义}}</text></revision>
</page>
<page>
<title>周树人</title><ns>0</ns><id>221</id><redirect title="鲁迅" />
<revision><id>1221</id><text xml:space="preserve">#REDIRECT [[鲁迅]]</text></revision>
</page>
<page>
<title>电脑</title><ns>0</ns><id>222</id><redirect title="计算机" />
<revision><id>1222</id><text xml:space="preserve">#REDIRECT [[计算机]]</text></revision>
</page>
<page>
<title>居里夫人</title><ns>0</ns><id>223</id><redirect title="玛丽·居里" />
<revision><id>1223</id><text xml:space="preserve">#REDIRECT [[玛丽·居里]]</text></revision>
</page>
<page>
<title>李太白</title><ns>0</ns><id>224</id><redirect title="李白" />
<revision><id>1224</id><text xml:space="preserve">#REDIRECT [[李白]]</text></revision>
</page>
<page>
<title>苏东坡</title><ns>0</ns><id>225</id><redirect title="蘇軾" />
<revision><id>1225</id><text xml:space="preserve">#REDIRECT [[蘇軾]]</text></revision>
</page>
<page>
<title>石头记</title><ns>0</ns><id>226</id><redirect title="红楼梦" />
<revision><id>1226</id><text xml:space="preserve">#REDIRECT [[红楼梦]]</text></revision>
</page>
<page>
<title>阿尔伯特·爱因斯坦</title><ns>0</ns><id>227</id><redirect title="爱因斯坦" />
<revision><id>1227</id><text xml:space="preserve">#REDIRECT [[爱因斯坦]]</text></revision>
</page>
<page>
<title>虎</title><ns>0</ns><id>228</id><redirect title="老虎" />
<revision><id>1228</id><text xml:space="preserve">#REDIRECT [[老虎]]</text></revision>
</page>
<page>
<title>犬</title><ns>0</ns><id>229</id><redirect title="狗" />
<revision><id>1229</id><text xml:space="preserve">#REDIRECT [[狗]]</text></revision>
</page>
<page>
<title>熊猫</title><ns>0</ns><id>230</id><redirect title="大熊猫" />
<revision><id>1230</id><text xml:space="preserve">#REDIRECT [[大熊猫]]</text></revision>
</page>
<page>
<title>菠萝</title><ns>0</ns><id>231</id><redirect title="鳳梨" />
<revision><id>1231</id><text xml:space="preserve">#REDIRECT [[鳳梨]]</text></revision>
</page>
<page>
<title>西红柿</title><ns>0</ns><id>232</id><redirect title="番茄" />
<revision><id>1232</id><text xml:space="preserve">#REDIRECT [[番茄]]</text></revision>
</page>
<page>
<title>软件</title><ns>0</ns><id>233</id><redirect title="軟體" />
<revision><id>1233</id><text xml:space="preserve">#REDIRECT [[軟體]]</text></revision>
</page>
<page>
<title>網際網路</title><ns>0</ns><id>234</id><redirect title="互联网" />
<revision><id>1234</id><text xml:space="preserve">#REDIRECT [[互联网]]</text></revision>
</page>
<page>
<title>作業系統</title><ns>0</ns><id>235</id><redirect title="操作系统" />
<revision><id>1235</id><text xml:space="preserve">#REDIRECT [[操作系统]]</text></revision>
</page>
<page>
<title>鼠标</title><ns>0</ns><id>236</id><redirect title="滑鼠" />
<revision><id>1236</id><text xml:space="preserve">#REDIRECT [[滑鼠]]</text></revision>
</page>
<page>
<title>内存</title><ns>0</ns><id>237</id><redirect title="記憶體" />
<revision><id>1237</id><text xml:space="preserve">#REDIRECT [[記憶體]]</text></revision>
</page>
<page>
<title>晶片</title><ns>0</ns><id>238</id><redirect title="芯片" />
<revision><id>1238</id><text xml:space="preserve">#REDIRECT [[芯片]]</text></revision>
</page>
<page>
<title>编程语言</title><ns>0</ns><id>239</id><redirect title="程式語言" />
<revision><id>1239</id><text xml:space="preserve">#REDIRECT [[程式語言]]</text></revision>
</page>
<page>
<title>Microsoft</title><ns>0</ns><id>240</id><redirect title="微软" />
<revision><id>1240</id><text xml:space="preserve">#REDIRECT [[微软]]</text></revision>
</page>
<page>
<title>奥运会</title><ns>0</ns><id>241</id><redirect title="奥林匹克运动会" />
<revision><id>1241</id><text xml:space="preserve">#REDIRECT [[奥林匹克运动会]]</text></revision>
</page>
<page>
<title>足球世界杯</title><ns>0</ns><id>242</id><redirect title="世界盃" />
<revision><id>1242</id><text xml:space="preserve">#REDIRECT [[世界盃]]</text></revision>
</page>
<page>
<title>月亮</title><ns>0</ns><id>243</id><redirect title="月球" />
<revision><id>1243</id><text xml:space="preserve">#REDIRECT [[月球]]</text></revision>
</page>
<page>
<title>高铁</title><ns>0</ns><id>244</id><redirect title="高速鐵路" />
<revision><id>1244</id><text xml:space="preserve">#REDIRECT [[高速鐵路]]</text></revision>
</page>
<page>
<title>扬子江</title><ns>0</ns><id>245</id><redirect title="长江" />
<revision><id>1245</id><text xml:space="preserve">#REDIRECT [[长江]]</text></revision>
</page>
<page>
<title>医师</title><ns>0</ns><id>246</id><redirect title="医生" />
<revision><id>1246</id><text xml:space="preserve">#REDIRECT [[医生]]</text></revision>
</page>
<page>
<title>点球</title><ns>0</ns><id>247</id><redirect title="裁判" />
<revision><id>1247</id><text xml:space="preserve">#REDIRECT [[裁判#职责]]</text></revision>
</page>
<page>
<title>Template:消歧义</title><ns>10</ns><id>248</id>
<revision><id>1248</id><text xml:space="preserve">&lt;includeonly&gt;__DISAMBIG__&lt;/includeonly&gt;</text></revision>
</page>
<page>
<title>Category:頁面分類</title><ns>14</ns><id>249</id>
<revision><id>1249</id><text xml:space="preserve">所有分类的根。</text></revision>
</page>
<page>
<title>Category:自然</title><ns>14</ns><id>250</id>
<revision><id>1250</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:科学</title><ns>14</ns><id>251</id>
<revision><id>1251</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:技术</title><ns>14</ns><id>252</id>
<revision><id>1252</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:文化</title><ns>14</ns><id>253</id>
<revision><id>1253</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:社会</title><ns>14</ns><id>254</id>
<revision><id>1254</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:生活</title><ns>14</ns><id>255</id>
<revision><id>1255</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:地理</title><ns>14</ns><id>256</id>
<revision><id>1256</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:维基百科维护</title><ns>14</ns><id>257</id>
<revision><id>1257</id><text xml:space="preserve">[[Category:頁面分類]]</text></revision>
</page>
<page>
<title>Category:生物</title><ns>14</ns><id>258</id>
<revision><id>1258</id><text xml:space="preserve">[[Category:自然]]</text></revision>
</page>
<page>
<title>Category:自然地理</title><ns>14</ns><id>259</id>
<revision><id>1259</id><text xml:space="preserve">[[Category:自然]][[Category:地理]]</text></revision>
</page>
<page>
<title>Category:动物</title><ns>14</ns><id>260</id>
<revision><id>1260</id><text xml:space="preserve">[[Category:生物]]</text></revision>
</page>
<page>
<title>Category:植物</title><ns>14</ns><id>261</id>
<revision><id>1261</id><text xml:space="preserve">[[Category:生物]]</text></revision>
</page>
<page>
<title>Category:微生物</title><ns>14</ns><id>262</id>
<revision><id>1262</id><text xml:space="preserve">[[Category:生物]][[Category:生物学]]</text></revision>
</page>
<page>
<title>Category:哺乳动物</title><ns>14</ns><id>263</id>
<revision><id>1263</id><text xml:space="preserve">[[Category:动物]]</text></revision>
</page>
<page>
<title>Category:昆虫</title><ns>14</ns><id>264</id>
<revision><id>1264</id><text xml:space="preserve">[[Category:动物]]</text></revision>
</page>
<page>
<title>Category:宠物</title><ns>14</ns><id>265</id>
<revision><id>1265</id><text xml:space="preserve">[[Category:动物]]</text></revision>
</page>
<page>
<title>Category:猫科</title><ns>14</ns><id>266</id>
<revision><id>1266</id><text xml:space="preserve">[[Category:哺乳动物]]</text></revision>
</page>
<page>
<title>Category:蔷薇科</title><ns>14</ns><id>267</id>
<revision><id>1267</id><text xml:space="preserve">[[Category:植物]]</text></revision>
</page>
<page>
<title>Category:农作物</title><ns>14</ns><id>268</id>
<revision><id>1268</id><text xml:space="preserve">[[Category:植物]]</text></revision>
</page>
<page>
<title>Category:水果</title><ns>14</ns><id>269</id>
<revision><id>1269</id><text xml:space="preserve">[[Category:植物]][[Category:食物]]</text></revision>
</page>
<page>
<title>Category:自然科学</title><ns>14</ns><id>270</id>
<revision><id>1270</id><text xml:space="preserve">[[Category:科学]]</text></revision>
</page>
<page>
<title>Category:数学</title><ns>14</ns><id>271</id>
<revision><id>1271</id><text xml:space="preserve">[[Category:科学]]</text></revision>
</page>
<page>
<title>Category:醫學</title><ns>14</ns><id>272</id>
<revision><id>1272</id><text xml:space="preserve">[[Category:科学]]</text></revision>
</page>
<page>
<title>Category:计算机科学</title><ns>14</ns><id>273</id>
<revision><id>1273</id><text xml:space="preserve">[[Category:科学]][[Category:信息技术]]</text></revision>
</page>
<page>
<title>Category:物理学</title><ns>14</ns><id>274</id>
<revision><id>1274</id><text xml:space="preserve">[[Category:自然科学]]</text></revision>
</page>
<page>
<title>Category:化学</title><ns>14</ns><id>275</id>
<revision><id>1275</id><text xml:space="preserve">[[Category:自然科学]]</text></revision>
</page>
<page>
<title>Category:生物学</title><ns>14</ns><id>276</id>
<revision><id>1276</id><text xml:space="preserve">[[Category:自然科学]]</text></revision>
</page>
<page>
<title>Category:天文学</title><ns>14</ns><id>277</id>
<revision><id>1277</id><text xml:space="preserve">[[Category:自然科学]]</text></revision>
</page>
<page>
<title>Category:物理学家</title><ns>14</ns><id>278</id>
<revision><id>1278</id><text xml:space="preserve">[[Category:物理学]]</text></revision>
</page>
<page>
<title>Category:化学元素</title><ns>14</ns><id>279</id>
<revision><id>1279</id><text xml:space="preserve">[[Category:化学]]</text></revision>
</page>
<page>
<title>Category:化学家</title><ns>14</ns><id>280</id>
<revision><id>1280</id><text xml:space="preserve">[[Category:化学]]</text></revision>
</page>
<page>
<title>Category:人体</title><ns>14</ns><id>281</id>
<revision><id>1281</id><text xml:space="preserve">[[Category:生物学]][[Category:醫學]]</text></revision>
</page>
<page>
<title>Category:医疗</title><ns>14</ns><id>282</id>
<revision><id>1282</id><text xml:space="preserve">[[Category:醫學]]</text></revision>
</page>
<page>
<title>Category:疾病</title><ns>14</ns><id>283</id>
<revision><id>1283</id><text xml:space="preserve">[[Category:醫學]]</text></revision>
</page>
<page>
<title>Category:信息技术</title><ns>14</ns><id>284</id>
<revision><id>1284</id><text xml:space="preserve">[[Category:技术]]</text></revision>
</page>
<page>
<title>Category:交通</title><ns>14</ns><id>285</id>
<revision><id>1285</id><text xml:space="preserve">[[Category:技术]]</text></revision>
</page>
<page>
<title>Category:计算机硬件</title><ns>14</ns><id>286</id>
<revision><id>1286</id><text xml:space="preserve">[[Category:信息技术]]</text></revision>
</page>
<page>
<title>Category:软件</title><ns>14</ns><id>287</id>
<revision><id>1287</id><text xml:space="preserve">[[Category:信息技术]]</text></revision>
</page>
<page>
<title>Category:互联网</title><ns>14</ns><id>288</id>
<revision><id>1288</id><text xml:space="preserve">[[Category:信息技术]]</text></revision>
</page>
<page>
<title>Category:科技公司</title><ns>14</ns><id>289</id>
<revision><id>1289</id><text xml:space="preserve">[[Category:信息技术]][[Category:公司]]</text></revision>
</page>
<page>
<title>Category:交通工具</title><ns>14</ns><id>290</id>
<revision><id>1290</id><text xml:space="preserve">[[Category:交通]]</text></revision>
</page>
<page>
<title>Category:鐵路</title><ns>14</ns><id>291</id>
<revision><id>1291</id><text xml:space="preserve">[[Category:交通]]</text></revision>
</page>
<page>
<title>Category:文学</title><ns>14</ns><id>292</id>
<revision><id>1292</id><text xml:space="preserve">[[Category:文化]]</text></revision>
</page>
<page>
<title>Category:音乐</title><ns>14</ns><id>293</id>
<revision><id>1293</id><text xml:space="preserve">[[Category:文化]]</text></revision>
</page>
<page>
<title>Category:语言</title><ns>14</ns><id>294</id>
<revision><id>1294</id><text xml:space="preserve">[[Category:文化]]</text></revision>
</page>
<page>
<title>Category:历史</title><ns>14</ns><id>295</id>
<revision><id>1295</id><text xml:space="preserve">[[Category:文化]]</text></revision>
</page>
<page>
<title>Category:小说</title><ns>14</ns><id>296</id>
<revision><id>1296</id><text xml:space="preserve">[[Category:文学]]</text></revision>
</page>
<page>
<title>Category:诗歌</title><ns>14</ns><id>297</id>
<revision><id>1297</id><text xml:space="preserve">[[Category:文学]]</text></revision>
</page>
<page>
<title>Category:中国作家</title><ns>14</ns><id>298</id>
<revision><id>1298</id><text xml:space="preserve">[[Category:文学]]</text></revision>
</page>
<page>
<title>Category:中国小说</title><ns>14</ns><id>299</id>
<revision><id>1299</id><text xml:space="preserve">[[Category:小说]]</text></revision>
</page>
<page>
<title>Category:唐朝诗人</title><ns>14</ns><id>300</id>
<revision><id>1300</id><text xml:space="preserve">[[Category:诗歌]][[Category:中国作家]]</text></revision>
</page>
<page>
<title>Category:乐器</title><ns>14</ns><id>301</id>
<revision><id>1301</id><text xml:space="preserve">[[Category:音乐]]</text></revision>
</page>
<page>
<title>Category:作曲家</title><ns>14</ns><id>302</id>
<revision><id>1302</id><text xml:space="preserve">[[Category:音乐]]</text></revision>
</page>
<page>
<title>Category:古迹</title><ns>14</ns><id>303</id>
<revision><id>1303</id><text xml:space="preserve">[[Category:历史]]</text></revision>
</page>
<page>
<title>Category:经济</title><ns>14</ns><id>304</id>
<revision><id>1304</id><text xml:space="preserve">[[Category:社会]]</text></revision>
</page>
<page>
<title>Category:金融</title><ns>14</ns><id>305</id>
<revision><id>1305</id><text xml:space="preserve">[[Category:经济]]</text></revision>
</page>
<page>
<title>Category:公司</title><ns>14</ns><id>306</id>
<revision><id>1306</id><text xml:space="preserve">[[Category:经济]]</text></revision>
</page>
<page>
<title>Category:货币</title><ns>14</ns><id>307</id>
<revision><id>1307</id><text xml:space="preserve">[[Category:金融]]</text></revision>
</page>
<page>
<title>Category:证券</title><ns>14</ns><id>308</id>
<revision><id>1308</id><text xml:space="preserve">[[Category:金融]]</text></revision>
</page>
<page>
<title>Category:金融机构</title><ns>14</ns><id>309</id>
<revision><id>1309</id><text xml:space="preserve">[[Category:金融]]</text></revision>
</page>
<page>
<title>Category:饮食</title><ns>14</ns><id>310</id>
<revision><id>1310</id><text xml:space="preserve">[[Category:生活]]</text></revision>
</page>
<page>
<title>Category:体育</title><ns>14</ns><id>311</id>
<revision><id>1311</id><text xml:space="preserve">[[Category:生活]]</text></revision>
</page>
<page>
<title>Category:食物</title><ns>14</ns><id>312</id>
<revision><id>1312</id><text xml:space="preserve">[[Category:饮食]]</text></revision>
</page>
<page>
<title>Category:饮料</title><ns>14</ns><id>313</id>
<revision><id>1313</id><text xml:space="preserve">[[Category:饮食]]</text></revision>
</page>
<page>
<title>Category:体育项目</title><ns>14</ns><id>314</id>
<revision><id>1314</id><text xml:space="preserve">[[Category:体育]]</text></revision>
</page>
<page>
<title>Category:体育赛事</title><ns>14</ns><id>315</id>
<revision><id>1315</id><text xml:space="preserve">[[Category:体育]]</text></revision>
</page>
<page>
<title>Category:球类运动</title><ns>14</ns><id>316</id>
<revision><id>1316</id><text xml:space="preserve">[[Category:体育项目]]</text></revision>
</page>
<page>
<title>Category:国家</title><ns>14</ns><id>317</id>
<revision><id>1317</id><text xml:space="preserve">[[Category:地理]]</text></revision>
</page>
<page>
<title>Category:城市</title><ns>14</ns><id>318</id>
<revision><id>1318</id><text xml:space="preserve">[[Category:地理]]</text></revision>
</page>
<page>
<title>Category:中国城市</title><ns>14</ns><id>319</id>
<revision><id>1319</id><text xml:space="preserve">[[Category:城市]]</text></revision>
</page>
<page>
<title>Category:河流</title><ns>14</ns><id>320</id>
<revision><id>1320</id><text xml:space="preserve">[[Category:自然地理]]</text></revision>
</page>
<page>
<title>Category:岛屿</title><ns>14</ns><id>321</id>
<revision><id>1321</id><text xml:space="preserve">[[Category:自然地理]]</text></revision>
</page>
<page>
<title>Category:缺少来源的条目</title><ns>14</ns><id>322</id>
<revision><id>1322</id><text xml:space="preserve">__HIDDENCAT__
[[Category:维基百科维护]]</text></revision>
</page>
<page>
<title>Category:综合小作品</title><ns>14</ns><id>323</id>
<revision><id>1323</id><text xml:space="preserve">[[Category:维基百科维护]]</text></revision>
</page>
<page>
<title>Category:电脑硬件</title><ns>14</ns><id>324</id>
<revision><id>1324</id><text xml:space="preserve">{{分类重定向|计算机硬件}}</text></revision>
</page>
</mediawiki>
